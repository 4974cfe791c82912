"""Native twin of `network_plain`, made from it by `tetrapad_tools.training.sources`. Read that one."""

import micropython


@micropython.viper
def guess(work: ptr16, net: ptr8, best: ptr32, inputs: int, move_inputs: int, seat: int):
    hidden = net[5]
    for unit in range(20, 20 + hidden):
        best[unit] = 0
    bias = 0
    for index in range(inputs):
        count = work[550 + index]
        if count:
            work[550 + index] = 0
            bias += count * 128
            row = 1286 + move_inputs + index * hidden - 20
            for unit in range(20, 20 + hidden):
                best[unit] += count * net[row + unit]
    total = 0
    for unit in range(hidden):
        if best[20 + unit] > bias:
            total += (best[20 + unit] - bias) * (net[1254 + unit] - 128)
    work[32 + seat] = 16384 + (total >> 6) & 65535


@micropython.viper
def weigh(work: ptr16, net: ptr8, best: ptr32, move: int, count: int) -> int:
    best[0] += 1
    logit = 8192 - count * 128
    for index in range(69, 69 + count):
        logit += net[1286 + work[index]]
    salted = move ^ best[1]
    if best[2]:
        lot = salted * 27189 >> 5 & 32767
        logit += net[1062 + ((lot ^ salted) * 20077 >> 8 & 127)] * best[2] >> 2
    key = logit << 15 | salted
    return key if key > best[4 - 1 + best[3]] else 0


def keep(best, key):
    if key:
        index = 4 - 1 + best[3]
        while index > 4 and best[index - 1] < key:
            best[index] = best[index - 1]
            index -= 1
        best[index] = key


@micropython.viper
def spots(room: ptr16, work: ptr16, net: ptr8, shape: int) -> int:
    record = 96 + 22 * shape
    end = 109
    for y in range(1, 14 - net[record + 5]):
        fits = 65535
        near = 0
        for index in range(record, record + 4):
            cell = net[index]
            fits &= room[y + (cell >> 4)] >> (cell & 15)
            near |= work[16 + y + (cell >> 4)] >> (cell & 15)
        fits &= near
        move = net[record + 4] << 8 | y << 4
        while fits:
            if fits & 1:
                work[end] = move
                end += 1
            fits >>= 1
            move += 1
    return end


@micropython.viper
def flip(rows: ptr16, net: ptr8, move: int) -> int:
    record = 96 + 22 * net[24 + (move >> 8)]
    for index in range(record, record + 4):
        square = (move & 255) + net[index]
        rows[square >> 4] ^= 1 << (square & 15)
    return record


@micropython.viper
def copy(source: ptr16, target: ptr16, size: int):
    for index in range(size):
        target[index] = source[index]


def begin(best, state, width, noise):
    best[1] = best[1] * 20077 + 12345 & 32767
    best[2] = 4 if state[16] == 6 else noise
    best[3] = width
    for index in range(width):
        best[4 + index] = 0


def sprout(tree, best, parent, end) -> int:
    tree[parent + 4] = end
    for index in range(best[3]):
        key = best[4 + index]
        if key or not index:
            tree[end + 0] = (key ^ best[1]) & 32767 if key else 0
            tree[end + 1] = key >> 15
            tree[end + 2] = 0
            tree[end + 3] = 0
            tree[end + 4] = 0
            end += 5
    tree[end - 5 + 0] |= 32768
    return end


def select(tree, net, state, parent) -> int:
    first = tree[parent + 4]
    root = 1
    while root * root < tree[parent + 2]:
        root += 1
    chosen = first
    most = 0
    child = first
    while True:
        visits = tree[child + 2]
        behind = tree[first + 1] - tree[child + 1] >> 2
        appeal = 1 + 12 * root * net[1190 + (behind if behind < 63 else 63)] // (1 + visits)
        appeal += tree[(child if visits else first) + 3]
        if state[16] == 6:
            appeal = 65536 - visits
        if appeal > most:
            chosen = child
            most = appeal
        if tree[child + 0] & 32768:
            return chosen
        child += 5


def follow(tree, work, state, branch, depth) -> int:
    work[37 + 2 * depth] = branch
    work[37 + 2 * depth + 1] = state[16]
    return tree[branch + 0] & 32767


def credit(tree, work, state, depth):
    players = state[18]
    for step in range(depth):
        branch = work[37 + 2 * step]
        player = work[37 + 2 * step + 1] % players
        ours = 0
        theirs = 0
        for seat in range(state[17]):
            result = work[32 + seat]
            if seat % players == player:
                if result > ours:
                    ours = result
            elif result > theirs:
                theirs = result
        gap = ours - theirs if ours > theirs else theirs - ours
        worth = 16384 + 16384 * (ours - theirs) // (gap + 256)
        visits = tree[branch + 2] + 1
        tree[branch + 2] = visits
        tree[branch + 3] += (worth - tree[branch + 3] + (visits >> 1)) // visits
