"""Native twin of `a2_plain`, made from it by `tetrapad_tools.training.sources`. Read that one."""

import micropython

from tetrapad.kernels.rows_viper import take_region
from tetrapad.zero.network_viper import copy, flip, keep, spots, weigh

SIZES = (92, 255, 1168)
PICKING = 2


def pack(game, state):
    state[16], state[17], state[18], state[19] = (game.turn, 2, 2, game.opened)
    for number in range(8):
        counts = game.pieces_of(2 << 24 | number) if number else game.pile
        for kind in range(7):
            state[21 + 8 * number + kind] = counts[kind]
            state[85 + kind] += counts[kind]
        state[21 + 8 * number + 7] = sum(counts)


def play(state, work, net, move):
    if move > 16384:
        for index in range(8):
            state[21 + index] = state[21 + 8 * (move - 16384) + index]
            state[21 + 8 * (move - 16384) + index] = 0
        state[19] += 1
        return
    if move != 0:
        flip(state, net, move)
        state[21 + (move >> 11)] -= 1
        state[85 + (move >> 11)] -= 1
        state[21 + 7] -= 1
    state[20] = state[20] + 1 if move == 0 else 0
    state[16] ^= 1
    if state[20] == 2 or state[21 + 7] == 0:
        for kind in range(7):
            state[85 + kind] -= state[21 + kind]
            state[21 + kind] = 0
        state[21 + 7] = state[20] = 0
        state[16] = 7 if state[19] == 7 else state[19] & 1


def finish(state, work):
    for seat in range(2):
        result = 16384
        for y in range(1 + 6 * seat, 7 + 6 * seat):
            row = state[y]
            while row:
                row &= row - 1
                result -= 64
        work[32 + seat] = result
    work[32 + int(work[32] <= work[32 + 1])] += 128


def survey(state, work, net, spare):
    for kind in range(7):
        find_cover(state, work, net, kind)
    copy(state, spare, 16)
    for y in range(1, 13):
        x = 1
        while spare[y]:
            if spare[y] >> x & 1:
                size = take_region(spare, work, 16 * y + x)
                region = 0 if size < 4 else size - 3 if size < 13 else 10 + (size & 3)
                note_region(state, work, net, region + 16 if work[6] & work[7] else region)
            x += 1


@micropython.viper
def find_cover(state: ptr16, work: ptr16, net: ptr8, kind: int):
    cover = 438 + 16 * kind
    for index in range(cover, cover + 16):
        work[index] = 0
    if state[85 + kind]:
        for shape in range(net[88 + kind], net[88 + kind + 1]):
            record = 96 + 22 * shape
            for y in range(1, 14 - net[record + 5]):
                fits = 65535
                for index in range(record, record + 4):
                    fits &= state[y + (net[index] >> 4)] >> (net[index] & 15)
                if fits:
                    for index in range(record, record + 4):
                        work[cover + y + (net[index] >> 4)] |= fits << (net[index] & 15)


@micropython.viper
def note_region(state: ptr16, work: ptr16, net: ptr8, region: int):
    for y in range(1, 13):
        x = 0
        while work[y] >> x > 1:
            x += 1
            if work[y] >> x & 1:
                now = 0
                supply = 0
                for kind in range(7):
                    cover = 438 + 16 * kind
                    covers = work[cover + y] >> x & 1
                    now += covers * state[21 + kind]
                    supply += covers * state[85 + kind]
                    work[cover + 14 + (y + 1 >> 3)] += covers
                patch = (state[y - 1] >> x - 1 & 7) << 6 | (state[y] >> x - 1 & 7) << 3 | state[y + 1] >> x - 1 & 7
                note = net[514 + patch] << 10 | (now if now < 2 else 2) << 8 | net[1026 + supply] << 5
                work[230 + 16 * y + x] = note | region


@micropython.viper
def count_cells(state: ptr16, work: ptr16, seat: int, moving: int) -> int:
    empty = 0
    for square in range(17, 205):
        if state[square >> 4] >> (square & 15) & 1:
            note = work[230 + square]
            if square + 16 >> 7 == seat:
                size = 6 * (note & 15) if note & 15 < 5 else 30
                work[550 + (note >> 10)] += 1
                work[601 + 2 * (note & 15) + (note >> 4 & 1)] += 1
                work[629 + size + (note >> 5 & 7)] += 1
                work[665 + size + (note >> 7 & 6) + moving] += 1
                empty += 1
            else:
                work[701 + (note >> 5 & 7)] += 1
    return empty


def room_for(work, kind, seat) -> int:
    cells = work[438 + 16 * kind + 14 + seat]
    return 0 if cells == 0 else 1 if cells < 7 else 2 if cells < 16 else 3


def describe(state, work, net, seat):
    moving = int(state[16] == seat)
    work[794 + (count_cells(state, work, seat, moving) >> 3)] = 1
    for kind in range(7):
        left = work[707 + kind] = state[85 + kind]
        if left:
            when = 1 + moving if state[21 + kind] else 0
            room = 2 * room_for(work, kind, seat) + (work[438 + 14 + 1 + 16 * kind - seat] > 0)
            work[714 + 16 * when + 8 * (left > 1) + room] += 1
    work[762 + 4 * state[21 + 7] + 2 * moving + (state[19] & 1 ^ seat)] = 1
    work[786 + state[19]] = 1
    work[803 + seat] = 1


def describe_move(state, work, net, move) -> int:
    if move < 16384:
        return describe_placement(state, work, net, move)
    count = 0
    for kind in range(7):
        for _ in range(state[21 + 8 * (move - 16384) + kind]):
            work[69 + count] = 1152 + work[438 + 16 * kind]
            count += 1
    return count


@micropython.viper
def describe_placement(state: ptr16, work: ptr16, net: ptr8, move: int) -> int:
    stage = state[19] * 3 >> 3 << 1 | state[16]
    record = int(flip(state, net, move))
    end = 69
    away = 0
    for index in range(record, record + 4):
        square = (move & 255) + net[index]
        note = work[230 + square]
        zone = stage ^ square + 16 >> 7
        away += zone & 1
        work[end] = 0 + 6 * (note >> 10) + zone
        work[end + 1] = 918 + 6 * (note & 15) + zone
        work[end + 2] = 1002 + 6 * (note >> 5 & 7) + zone
        end += 3
    for index in range(record + 8, record + 8 + net[record + 6]):
        square = (move & 255) + net[index] - 17
        y = square >> 4
        if state[y] >> (square & 15) & 1:
            x = (square & 15) - 1
            patch = (state[y - 1] >> x & 7) << 6 | (state[y] >> x & 7) << 3 | state[y + 1] >> x & 7
            zone = stage ^ square + 16 >> 7
            work[end] = 306 + 6 * (work[230 + square] >> 10) + zone
            work[end + 1] = 612 + 6 * net[514 + patch] + zone
            end += 2
    flip(state, net, move)
    kind = move >> 11
    work[end] = 1038 + 8 * away + state[19]
    work[end + 1] = 1078 + 6 * kind + state[21 + 7]
    work[end + 2] = 1120 + 2 * work[438 + 16 * kind] + int(state[21 + kind] > 1)
    return end + 3 - 69


@micropython.viper
def banned(state: ptr16, work: ptr16, net: ptr8, spare: ptr16, move: int) -> int:
    copy(state, spare, 16)
    record = int(flip(spare, net, move))
    seat = state[16]
    if (move & 255) + net[record + 3 - 3 * seat] + 16 >> 7 == seat:
        return 0
    parts = 0
    closed = 0
    for index in range(record + 8, record + 8 + net[record + 6]):
        square = (move & 255) + net[index] - 17
        if spare[square >> 4] >> (square & 15) & 1:
            take_region(spare, work, square)
            parts += 1
            if square + 16 >> 7 != seat and work[6 + seat] == 0:
                closed = 1
    return closed if parts > 1 else 0


def prepare(state, work, spare):
    for y in range(1, 13):
        taken = state[y] ^ 8190
        above = state[y + 1] ^ 8190 if y < 12 else 0
        below = state[y - 1] ^ 8190 if y > 1 else 0
        work[16 + y] = taken << 1 | taken >> 1 | above | below
    for kind in range(7):
        work[438 + 16 * kind] = 4 * room_for(work, kind, state[16]) + room_for(work, kind, 1 - state[16])


def rank(state, work, net, spare, best, shape):
    if not state[21 + 7]:
        if shape < 7 and state[29 + 8 * shape + 7]:
            move = 16384 + 1 + shape
            keep(best, weigh(work, net, best, move, describe_move(state, work, net, move)))
    elif state[21 + (net[96 + 4 + 22 * shape] >> 3)]:
        for index in range(109, spots(state, work, net, shape)):
            move = work[index]
            key = weigh(work, net, best, move, describe_placement(state, work, net, move))
            if key:
                best[0] += 2
                if not banned(state, work, net, spare, move):
                    keep(best, key)
