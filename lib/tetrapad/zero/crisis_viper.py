"""Native twin of `crisis_plain`, made from it by `tetrapad_tools.training.sources`. Read that one."""

import micropython

from tetrapad.zero.network_viper import flip, keep, spots, weigh

SIZES = (324, 220, 360)
PICKING = 1


def pack(game, state):
    conditions = ("", "open", "frame", "back", "same", "other")
    state[16], state[17], state[18] = (game.turn, game.seats, game.players)
    state[19] = 2 * conditions.index(game.condition) + game.faces[0] // 1024
    state[20], state[21] = (len(game.cards) - game.round, game.step)
    state[22], state[23] = (game.stuck and game.hand.total() > 0, game.plain)
    for seat in range(game.seats):
        state[25 + seat] = game.order[seat] if game.round else seat
        state[30 + seat] = 8 + game.totals[seat]
    for points in range(15):
        state[35 + points] = game.claims[points]
    for index, (condition, face) in enumerate(game.deck):
        if index + 1 not in game.cards[: game.round] and (not (game.plain and index + 1 in (7, 9))):
            state[50 + index] = 2 * conditions.index(condition) + face // 1024
    numbers = bytearray(256)
    numbers[255] = 40
    for slot, piece in enumerate(game.board.slots):
        if piece:
            numbers[slot] = (piece >> 11 & 63) - 7
            state[59 + numbers[slot]] = piece & 16384 - 1
    cells = game.board.cells
    for square in range(224):
        state[100 + square] = numbers[cells[square]]
    for kind in range(7):
        if game.last_round and game.hand.count(kind):
            state[24] = 8 * game.colour + kind - 7


def cover(state, net, move, number):
    record = flip(state, net, move)
    for index in range(record, record + 4):
        state[100 + (move & 255) + net[index]] = number


@micropython.viper
def touching(state: ptr16, work: ptr16, net: ptr8, move: int) -> int:
    record = 96 + 22 * net[24 + (move >> 8)]
    start = 100 + (move & 255) - 17
    for index in range(record + 8, record + 8 + net[record + 7]):
        work[438 + state[start + net[index]]] = 1
    work[438] = 0
    count = 0
    for index in range(record + 8, record + 8 + net[record + 7]):
        seen = 438 + state[start + net[index]]
        count += work[seen]
        work[seen] = 0
    return count


def owner(state) -> int:
    if state[19] >> 1 == 0:
        return (state[16] + 1) % state[17]
    return state[24] >> 3 if state[24] else state[16]


def play(state, work, net, move):
    if state[16] == 6:
        state[19] = state[50 + move - 16384]
        state[50 + move - 16384] = 0
        state[16] = state[25]
    elif move > 16384:
        number = state[100 + move - 16384]
        cover(state, net, state[59 + number], 0)
        state[59 + number] = 0
        state[24] = number
    elif move == 0 and state[22] == 0:
        state[22] = 1
    else:
        colour = owner(state)
        scorer = 30 + (state[16] if state[23] else colour)
        if state[22]:
            state[scorer] -= 1
        elif state[19] >> 1 != 0:
            points = touching(state, work, net, move)
            state[scorer] += points
            state[35 + points] -= 1
        if move != 0:
            number = 8 * colour + (move >> 11) + 1
            state[59 + number] = move
            cover(state, net, move, number)
        end_turn(state)


def end_turn(state):
    seats = state[17]
    opening = int(state[19] >> 1 == 0)
    step = state[21] + 1
    state[21] = step
    state[22] = 0
    state[24] = 0
    if step < seats << opening:
        state[16] = state[25 + (step >> opening)]
        state[19] ^= opening
    elif state[20] == 0:
        state[16] = 7
    else:
        state[16] = 6
        state[19] = 2 * 1
        state[20] -= 1
        state[21] = 0
        for again in range(2 * opening, 2):
            start = state[25] + 1 - again
            for seat in range(seats):
                ahead = 0
                key = 8 * state[30 + seat] + (seat - start) % seats
                for other in range(seats):
                    ahead += int(8 * state[30 + other] + (other - start) % seats < key)
                state[25 + ahead] = seat


def finish(state, work):
    winner = state[25]
    for step in range(state[17]):
        seat = state[25 + step]
        work[32 + seat] = 16384 + 64 * (state[30 + seat] - 8)
        if state[30 + seat] >= state[30 + winner]:
            winner = seat
    work[32 + winner] += 128


@micropython.viper
def survey(state: ptr16, work: ptr16, net: ptr8, spare: ptr16):
    for number in range(40 + 1):
        work[438 + number] = 0
    for square in range(17, 205):
        note = 0
        if state[100 + square] == 0:
            for side in range(9):
                number = state[100 - 17 + square + side + 13 * (side * 11 >> 5)]
                if number == 0:
                    note += (side & 1) << 7
                else:
                    if work[438 + number] != square and note < 4 << 10:
                        work[438 + number] = square
                        note += 1 << 10
                    note |= (side & 1) << (6 if state[59 + number] & 1024 else number >> 3)
        work[230 + square] = note


@micropython.viper
def count_cells(work: ptr16, own: int):
    for index in range(230 + 17, 230 + 205):
        note = work[index]
        if note >> 10:
            sides = note >> 4 & 56
            edges = (note >> 4 & 4) + (2 if note & own else 0) + (1 if note & (31 ^ own) else 0)
            work[550 - 24 + 24 * (note >> 10) + (sides if sides < 16 else 16) + edges] += 1


def describe(state, work, net, seat):
    count_cells(work, 31 if state[23] else 1 << seat)
    last = int(state[20] == 0)
    backs = 0
    for kind in range(7):
        move = state[59 + 8 * seat + kind + 1]
        if move & 1024:
            backs += 1
            points = touching(state, work, net, move)
            work[716 + 7 * last + (points if points < 6 else 6)] += 1
        work[709 + kind] = int(move + last == 0)
    players = state[18]
    opening = int(state[19] >> 1 == 0)
    now = state[21] >> opening
    wait = 0
    rival = 0
    for step in range(state[17]):
        other = state[25 + step]
        if other != seat:
            rival = state[30 + other] if state[30 + other] > rival else rival
        elif step >= now:
            wait = 1 + step - now
        if step >= now + int(state[24] != 0):
            work[730 + 2 * (backs if backs < 2 else 2) + int((other - seat) % players == 0)] += last
    if state[24] != 0 and (state[16] if state[23] else state[24] >> 3) == seat:
        work[736 + 2 * state[22] + int((state[16] - seat) % players == 0)] = 1
    gap = state[30 + seat] - rival + 4
    work[646] = state[30 + seat]
    work[647 + (0 if gap < 0 else gap if gap < 8 else 8)] = 1
    work[656 + 6 * state[20] + wait] = 1
    work[692 + players - 2] = 1
    work[692 + 4] = state[23]
    if wait + last != 0 and state[16] != 6:
        work[697 + 6 * last + (state[19] >> 1)] = 1
    for index in range(9):
        work[740 + index] = state[35 + index]
        work[749 + index] = int(state[35 + index] == 0)
        work[758 + state[50 + index]] += 1


def whose(state, number) -> int:
    away = 0 if state[23] else (number >> 3) - state[16]
    return 2 if away % state[18] else int(away != 0)


def describe_move(state, work, net, move) -> int:
    if move < 16384:
        return describe_placement(state, work, net, move)
    number = state[100 + move - 16384]
    side = whose(state, number)
    ahead = 0
    for other in range(state[17]):
        ahead += state[30 + other] > state[30 + (number >> 3)]
    work[69] = 282 + 8 * side + min(touching(state, work, net, state[59 + number]), 7)
    work[69 + 1] = 306 - 1 + 7 * side + (number & 7)
    work[69 + 2] = 327 + 6 * side + (state[19] >> 1)
    work[69 + 3] = 345 + 5 * side + ahead
    return 4


@micropython.viper
def describe_placement(state: ptr16, work: ptr16, net: ptr8, move: int) -> int:
    stage = work[480]
    record = 96 + 22 * net[24 + (move >> 8)]
    work[479] = int(touching(state, work, net, move))
    work[69] = 0 + 6 * work[479] + stage
    work[69 + 1] = 90 + 6 * (move >> 11) + stage
    end = 69 + 2
    for index in range(record, record + 4):
        work[end] = 132 + 6 * (work[230 + (move & 255) + net[index]] >> 10) + stage
        end += 1
    for index in range(net[record + 7]):
        square = (move & 255) + net[record + 8 + index] - 17
        if state[100 + square] == 0:
            way = (12 if index < net[record + 6] else 0) + 6 * (state[19] & 1)
            work[end] = 162 + 24 * (work[230 + square] >> 10) + way + stage
            end += 1
    return end - 69


def prepare(state, work, spare):
    condition = state[19] >> 1
    work[480] = state[19] if condition == 0 else 3 + whose(state, state[24]) if state[24] else 2
    if state[22]:
        condition = 0
    own = 1 << owner(state)
    wanted = 32 if condition == 2 else 64 if condition == 3 else 31 ^ own if condition == 5 else 127
    if condition == 4:
        wanted = 31 if state[23] else own
    for y in range(1, 13):
        contact = 0
        for index in range(230 + 16 * y + 12, 230 + 16 * y, -1):
            contact = contact << 1 | (2 if work[index] & wanted else 0)
        spare[y] = state[y] ^ contact if condition == 1 else state[y]
        work[16 + y] = contact if condition > 1 else 65535


def rank(state, work, net, spare, best, shape):
    if state[16] == 6:
        if shape < 9 and state[50 + shape]:
            keep(best, weigh(work, net, best, 16384 + shape, 0))
    elif state[20] + state[24] == 0:
        for seat in range(state[17] if shape < 7 else 0):
            move = state[59 + 1 + 8 * seat + shape]
            if move & 1024:
                move = 16384 + (move & 255) + net[96 + 22 * net[24 + (move >> 8)]]
                keep(best, weigh(work, net, best, move, describe_move(state, work, net, move)))
    else:
        pose = net[96 + 4 + 22 * shape] + 4 * (state[19] & 1)
        number = 8 * owner(state) + (pose >> 3) + 1
        if state[59 + number] or (state[24] and state[24] != number):
            return
        anywhere = state[22] or state[19] >> 1 == 0
        for index in range(109, spots(spare, work, net, net[24 + pose])):
            move = pose << 8 | work[index] & 255
            key = weigh(work, net, best, move, describe_placement(state, work, net, move))
            if key and (anywhere or state[35 + work[479]]):
                keep(best, key)
