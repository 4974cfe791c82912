"""The integer network, and the inner loops of the search. `network_viper` is made from this file."""

from tetrapad.zero.layout import (
    BRANCH,
    CHANCE,
    CHILD,
    COUNTS,
    EVEN,
    GUMBEL,
    HEIGHT,
    HIDDEN,
    KEYS,
    LAST,
    LOGIT,
    MEAN,
    MOVE,
    MOVE_BITS,
    MOVE_INPUTS,
    NEAR,
    NO_LOGIT,
    NO_POINTS,
    NOISE,
    ODDS,
    OUTPUT,
    PATH,
    PLAYERS,
    POINT,
    POLICY,
    POSE,
    POSES,
    RESULTS,
    SALT,
    SEATS,
    SHAPE_SIZE,
    SHAPES,
    SPENT,
    SPOTS,
    SUMS,
    TURN,
    VISITS,
    WEIGHT_BIAS,
    WIDTH,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.zero.layout import Bytes, Longs, Words

HALF_SURE = 4 * POINT  # the lead that is worth half of a sure win
CURIOSITY = 12  # how much the search likes a move that it has seldom tried

# The functions worth compiling to native code, which is three times the size of bytecode.
NATIVE = ("guess", "weigh", "spots", "flip", "copy")


def guess(work: "Words", net: "Bytes", best: "Longs", inputs: int, move_inputs: int, seat: int) -> None:
    """The value network: turn the counts that describe a seat's position into its result, and clear them."""
    hidden = net[HIDDEN]
    for unit in range(SUMS, SUMS + hidden):
        best[unit] = 0
    bias = 0
    for index in range(inputs):
        count = work[COUNTS + index]
        if count:
            work[COUNTS + index] = 0
            bias += count * WEIGHT_BIAS
            row = POLICY + move_inputs + index * hidden - SUMS
            for unit in range(SUMS, SUMS + hidden):
                best[unit] += count * net[row + unit]
    total = 0
    for unit in range(hidden):
        if best[SUMS + unit] > bias:
            total += (best[SUMS + unit] - bias) * (net[OUTPUT + unit] - WEIGHT_BIAS)
    work[RESULTS + seat] = (NO_POINTS + (total >> 6)) & 0xFFFF


def weigh(work: "Words", net: "Bytes", best: "Longs", move: int, count: int) -> int:
    """The policy: add up the weights of a move's inputs. Return its key, or 0 if it is not among the best so far."""
    best[SPENT] += 1
    logit = NO_LOGIT - count * WEIGHT_BIAS
    for index in range(MOVE_INPUTS, MOVE_INPUTS + count):
        logit += net[POLICY + work[index]]
    salted = move ^ best[SALT]
    if best[NOISE]:
        lot = salted * 27189 >> 5 & MOVE_BITS
        logit += net[GUMBEL + ((lot ^ salted) * 20077 >> 8 & 127)] * best[NOISE] >> 2
    key = logit << 15 | salted
    return key if key > best[KEYS - 1 + best[WIDTH]] else 0


def keep(best: "Longs", key: int) -> None:
    """Put a key in its place among the best."""
    if key:
        index = KEYS - 1 + best[WIDTH]
        while index > KEYS and best[index - 1] < key:
            best[index] = best[index - 1]
            index -= 1
        best[index] = key


def spots(room: "Words", work: "Words", net: "Bytes", shape: int) -> int:
    """List the placements of a shape that lie in `room` and cover a NEAR cell. Return where the list ends."""
    record = SHAPES + SHAPE_SIZE * shape
    end = SPOTS
    for y in range(1, 14 - net[record + HEIGHT]):
        fits = 0xFFFF
        near = 0
        for index in range(record, record + 4):
            cell = net[index]
            fits &= room[y + (cell >> 4)] >> (cell & 15)
            near |= work[NEAR + y + (cell >> 4)] >> (cell & 15)
        fits &= near
        move = net[record + POSE] << 8 | y << 4
        while fits:
            if fits & 1:
                work[end] = move
                end += 1
            fits >>= 1
            move += 1
    return end


def flip(rows: "Words", net: "Bytes", move: int) -> int:
    """Switch a placement's four cells in some row masks, and return where its shape's record is."""
    record = SHAPES + SHAPE_SIZE * net[POSES + (move >> 8)]
    for index in range(record, record + 4):
        square = (move & 255) + net[index]
        rows[square >> 4] ^= 1 << (square & 15)
    return record


def copy(source: "Words", target: "Words", size: int) -> None:
    for index in range(size):
        target[index] = source[index]


def begin(best: "Longs", state: "Words", width: int, noise: int) -> None:
    """Get ready to find the `width` best moves. Chance has no favourites, so its moves are drawn by lot."""
    best[SALT] = best[SALT] * 20077 + 12345 & MOVE_BITS
    best[NOISE] = 4 if state[TURN] == CHANCE else noise
    best[WIDTH] = width
    for index in range(width):
        best[KEYS + index] = 0


def sprout(tree: "Words", best: "Longs", parent: int, end: int) -> int:
    """Add the best moves at the tree's `end`, or a pass if there are none, and return its new end."""
    tree[parent + CHILD] = end
    for index in range(best[WIDTH]):
        key = best[KEYS + index]
        if key or not index:
            tree[end + MOVE] = (key ^ best[SALT]) & MOVE_BITS if key else 0
            tree[end + LOGIT] = key >> 15
            tree[end + VISITS] = 0
            tree[end + MEAN] = 0
            tree[end + CHILD] = 0
            end += BRANCH
    tree[end - BRANCH + MOVE] |= LAST
    return end


def select(tree: "Words", net: "Bytes", state: "Words", parent: int) -> int:
    """The child to try next: one that has done well, or that the policy likes and that has had few tries."""
    first = tree[parent + CHILD]
    root = 1
    while root * root < tree[parent + VISITS]:
        root += 1
    chosen = first
    most = 0
    child = first
    while True:
        visits = tree[child + VISITS]
        behind = tree[first + LOGIT] - tree[child + LOGIT] >> 2
        appeal = 1 + CURIOSITY * root * net[ODDS + (behind if behind < 63 else 63)] // (1 + visits)
        # An untried move is taken to be as good as the policy's favourite.
        appeal += tree[(child if visits else first) + MEAN]
        if state[TURN] == CHANCE:
            appeal = 0x10000 - visits
        if appeal > most:
            chosen = child
            most = appeal
        if tree[child + MOVE] & LAST:
            return chosen
        child += BRANCH


def follow(tree: "Words", work: "Words", state: "Words", branch: int, depth: int) -> int:
    """Note that a simulation goes along a branch, and return its move."""
    work[PATH + 2 * depth] = branch
    work[PATH + 2 * depth + 1] = state[TURN]
    return tree[branch + MOVE] & MOVE_BITS


def credit(tree: "Words", work: "Words", state: "Words", depth: int) -> None:
    """Tell each branch of the path what the results are worth to the player who chose it."""
    players = state[PLAYERS]
    for step in range(depth):
        branch = work[PATH + 2 * step]
        player = work[PATH + 2 * step + 1] % players
        ours = 0
        theirs = 0
        for seat in range(state[SEATS]):
            result = work[RESULTS + seat]
            if seat % players == player:
                if result > ours:
                    ours = result
            elif result > theirs:
                theirs = result
        gap = ours - theirs if ours > theirs else theirs - ours
        worth = EVEN + EVEN * (ours - theirs) // (gap + HALF_SURE)
        visits = tree[branch + VISITS] + 1
        tree[branch + VISITS] = visits
        tree[branch + MEAN] += (worth - tree[branch + MEAN] + (visits >> 1)) // visits
