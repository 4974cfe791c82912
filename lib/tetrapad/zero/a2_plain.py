"""A2 1.2 on flat arrays, and what the network is told about it. `a2_viper` is made from this file.

A pass is a move here, made when `rank` finds no other. Every input is a count of something that a player can see.
`square + 16 >> 7` is the seat in whose home a square lies.
"""

from tetrapad import moves as mv
from tetrapad.kernels.rows_plain import take_region
from tetrapad.zero.layout import (
    CELLS,
    COUNTS,
    EDGES,
    FIRST_SHAPE,
    GAME_STATE,
    GAME_WORK,
    GRADES,
    HEIGHT,
    MOVE_INPUTS,
    NEAR,
    NO_POINTS,
    OVER,
    PASS,
    PATCH_KINDS,
    PATCHES,
    PICK,
    PLAYERS,
    POINT,
    POSE,
    RESULTS,
    SEATS,
    SHAPE_SIZE,
    SHAPES,
    SPENT,
    SPOTS,
    STEP_BIAS,
    STEPS,
    TURN,
    WIN,
)
from tetrapad.zero.network_plain import copy, flip, keep, spots, weigh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.games.a2 import A2
    from tetrapad.zero.layout import Bytes, Longs, Words

OPENED = GAME_STATE  # how many piles have been
PASSED = OPENED + 1  # whether the last move was a pass
PILE = PASSED + 1  # the open pile: how many of each kind, and then in all
CLOSED = PILE + 8  # the seven piles likewise. One that has been opened holds nothing
LEFT = CLOSED + 7 * 8  # how many of each kind are in all the piles
STATE_SIZE = LEFT + 7

RANK = 0x1FFE  # a row mask with every cell
BAN_EFFORT = 2

COVER = GAME_WORK  # by kind, row masks of the cells that such a piece could cover. Row 0 grades its room
REACH = 14  # rows 14 and 15 count those cells, for each seat's home

# The value network's inputs. It sees one home at a time, so both seats share every weight.
IN_PATCH = COUNTS  # empty cells by the 3x3 patch round them
IN_REGION = IN_PATCH + PATCH_KINDS  # by their region's size, and whether it lies in both homes
IN_SUPPLY = IN_REGION + 2 * 14  # by that size, and how many unplayed pieces could cover them
IN_PILE = IN_SUPPLY + 6 * 6  # by that size, how many of the open pile could cover them, and whose turn it is
IN_AWAY = IN_PILE + 6 * 3 * 2  # the other home's empty cells, by how many pieces could cover them
IN_KIND = IN_AWAY + 6  # unplayed pieces by kind
IN_FIT = IN_KIND + 7  # kinds by when they can be played, whether several are left, and the room for them in each home
IN_TURN = IN_FIT + 3 * 2 * 4 * 2  # the size of the open pile, whose turn it is, and who leads the next
IN_OPENED = IN_TURN + 6 * 2 * 2
IN_EMPTY = IN_OPENED + 8  # how many cells are empty here, in eights
IN_SEAT = IN_EMPTY + 9
INPUTS = IN_SEAT + 2 - COUNTS

# The policy's inputs. A zone is one of the homes, early, midway or late in the game.
ON_PATCH = 0  # the cells that the piece covers, by zone and patch
BEFORE = ON_PATCH + 6 * PATCH_KINDS  # the empty cells beside it, likewise
AFTER = BEFORE + 6 * PATCH_KINDS  # and by their patches once it is down
ON_REGION = AFTER + 6 * PATCH_KINDS  # the cells that it covers, by zone and region
ON_SUPPLY = ON_REGION + 6 * 14  # and by zone, and how many pieces could cover them
AWAY = ON_SUPPLY + 6 * 6  # how many of them are in the enemy half, by the piles opened
TAKES = AWAY + 5 * 8  # its kind, by the size of the pile
DENIES = TAKES + 7 * 6  # the room for that kind in each home, and whether the pile has another
OFFERS = DENIES + 4 * 4 * 2  # for a pile: its pieces, by the room for them in each home
MOVE_INPUT_COUNT = OFFERS + 4 * 4

SIZES = (STATE_SIZE, INPUTS, MOVE_INPUT_COUNT)
PICKING = mv.PILE
NATIVE = ("find_cover", "note_region", "count_cells", "describe_placement", "banned")


def pack(game: "A2", state: "Words") -> None:
    """Copy the engine's position into a state that is all zeros, but for its rows."""
    state[TURN], state[SEATS], state[PLAYERS], state[OPENED] = game.turn, 2, 2, game.opened
    for number in range(8):
        counts = game.pieces_of(PICKING << 24 | number) if number else game.pile
        for kind in range(7):
            state[PILE + 8 * number + kind] = counts[kind]
            state[LEFT + kind] += counts[kind]
        state[PILE + 8 * number + 7] = sum(counts)


def play(state: "Words", work: "Words", net: "Bytes", move: int) -> None:
    if move > PICK:
        for index in range(8):
            state[PILE + index] = state[PILE + 8 * (move - PICK) + index]
            state[PILE + 8 * (move - PICK) + index] = 0
        state[OPENED] += 1
        return
    if move != PASS:
        flip(state, net, move)
        state[PILE + (move >> 11)] -= 1
        state[LEFT + (move >> 11)] -= 1
        state[PILE + 7] -= 1
    state[PASSED] = state[PASSED] + 1 if move == PASS else 0
    state[TURN] ^= 1
    if state[PASSED] == 2 or state[PILE + 7] == 0:
        for kind in range(7):
            state[LEFT + kind] -= state[PILE + kind]
            state[PILE + kind] = 0
        state[PILE + 7] = state[PASSED] = 0
        state[TURN] = OVER if state[OPENED] == 7 else state[OPENED] & 1


def finish(state: "Words", work: "Words") -> None:
    """Write the results of a game that is over."""
    for seat in range(2):
        result = NO_POINTS
        for y in range(1 + 6 * seat, 7 + 6 * seat):
            row = state[y]
            while row:
                row &= row - 1
                result -= POINT
        work[RESULTS + seat] = result
    work[RESULTS + int(work[RESULTS] <= work[RESULTS + 1])] += WIN


def survey(state: "Words", work: "Words", net: "Bytes", spare: "Words") -> None:
    """Find where each kind fits, and make a note about each empty cell."""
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


def find_cover(state: "Words", work: "Words", net: "Bytes", kind: int) -> None:
    cover = COVER + 16 * kind
    for index in range(cover, cover + 16):
        work[index] = 0
    if state[LEFT + kind]:
        for shape in range(net[FIRST_SHAPE + kind], net[FIRST_SHAPE + kind + 1]):
            record = SHAPES + SHAPE_SIZE * shape
            for y in range(1, 14 - net[record + HEIGHT]):
                fits = 0xFFFF
                for index in range(record, record + 4):
                    fits &= state[y + (net[index] >> 4)] >> (net[index] & 15)
                if fits:
                    for index in range(record, record + 4):
                        work[cover + y + (net[index] >> 4)] |= fits << (net[index] & 15)


def note_region(state: "Words", work: "Words", net: "Bytes", region: int) -> None:
    """A cell's note has its region in bits 0-4, its supply in 5-7, the pile's supply in 8-9 and its patch above."""
    for y in range(1, 13):
        x = 0
        while work[y] >> x > 1:
            x += 1
            if work[y] >> x & 1:
                now = 0
                supply = 0
                for kind in range(7):
                    cover = COVER + 16 * kind
                    covers = work[cover + y] >> x & 1
                    now += covers * state[PILE + kind]
                    supply += covers * state[LEFT + kind]
                    work[cover + REACH + (y + 1 >> 3)] += covers
                patch = (state[y - 1] >> x - 1 & 7) << 6 | (state[y] >> x - 1 & 7) << 3 | state[y + 1] >> x - 1 & 7
                note = net[PATCHES + patch] << 10 | (now if now < 2 else 2) << 8 | net[GRADES + supply] << 5
                work[CELLS + 16 * y + x] = note | region


def count_cells(state: "Words", work: "Words", seat: int, moving: int) -> int:
    """Count the inputs that are about cells, and return how many are empty at home."""
    empty = 0
    for square in range(17, 205):
        if state[square >> 4] >> (square & 15) & 1:
            note = work[CELLS + square]
            if square + 16 >> 7 == seat:
                size = 6 * (note & 15) if note & 15 < 5 else 30
                work[IN_PATCH + (note >> 10)] += 1
                work[IN_REGION + 2 * (note & 15) + (note >> 4 & 1)] += 1
                work[IN_SUPPLY + size + (note >> 5 & 7)] += 1
                work[IN_PILE + size + (note >> 7 & 6) + moving] += 1
                empty += 1
            else:
                work[IN_AWAY + (note >> 5 & 7)] += 1
    return empty


def room_for(work: "Words", kind: int, seat: int) -> int:
    """How much of a home a kind could cover: none, or a grade from 1 to 3."""
    cells = work[COVER + 16 * kind + REACH + seat]
    return 0 if cells == 0 else 1 if cells < 7 else 2 if cells < 16 else 3


def describe(state: "Words", work: "Words", net: "Bytes", seat: int) -> None:
    """Count the value network's inputs for one seat, after a survey."""
    moving = int(state[TURN] == seat)
    work[IN_EMPTY + (count_cells(state, work, seat, moving) >> 3)] = 1
    for kind in range(7):
        left = work[IN_KIND + kind] = state[LEFT + kind]
        if left:
            when = 1 + moving if state[PILE + kind] else 0
            room = 2 * room_for(work, kind, seat) + (work[COVER + REACH + 1 + 16 * kind - seat] > 0)
            work[IN_FIT + 16 * when + 8 * (left > 1) + room] += 1
    work[IN_TURN + 4 * state[PILE + 7] + 2 * moving + (state[OPENED] & 1 ^ seat)] = 1
    work[IN_OPENED + state[OPENED]] = 1
    work[IN_SEAT + seat] = 1


def describe_move(state: "Words", work: "Words", net: "Bytes", move: int) -> int:
    """List the policy's inputs for a move, after `prepare`, and return how many they are."""
    if move < PICK:
        return describe_placement(state, work, net, move)
    count = 0
    for kind in range(7):
        for _ in range(state[PILE + 8 * (move - PICK) + kind]):
            work[MOVE_INPUTS + count] = OFFERS + work[COVER + 16 * kind]
            count += 1
    return count


def describe_placement(state: "Words", work: "Words", net: "Bytes", move: int) -> int:
    stage = (state[OPENED] * 3 >> 3) << 1 | state[TURN]
    record = int(flip(state, net, move))
    end = MOVE_INPUTS
    away = 0
    for index in range(record, record + 4):
        square = (move & 255) + net[index]
        note = work[CELLS + square]
        zone = stage ^ square + 16 >> 7
        away += zone & 1
        work[end] = ON_PATCH + 6 * (note >> 10) + zone
        work[end + 1] = ON_REGION + 6 * (note & 15) + zone
        work[end + 2] = ON_SUPPLY + 6 * (note >> 5 & 7) + zone
        end += 3
    for index in range(record + STEPS, record + STEPS + net[record + EDGES]):
        square = (move & 255) + net[index] - STEP_BIAS
        y = square >> 4
        if state[y] >> (square & 15) & 1:
            x = (square & 15) - 1
            patch = (state[y - 1] >> x & 7) << 6 | (state[y] >> x & 7) << 3 | state[y + 1] >> x & 7
            zone = stage ^ square + 16 >> 7
            work[end] = BEFORE + 6 * (work[CELLS + square] >> 10) + zone
            work[end + 1] = AFTER + 6 * net[PATCHES + patch] + zone
            end += 2
    flip(state, net, move)
    kind = move >> 11
    work[end] = AWAY + 8 * away + state[OPENED]
    work[end + 1] = TAKES + 6 * kind + state[PILE + 7]
    work[end + 2] = DENIES + 2 * work[COVER + 16 * kind] + int(state[PILE + kind] > 1)
    return end + 3 - MOVE_INPUTS


def banned(state: "Words", work: "Words", net: "Bytes", spare: "Words", move: int) -> int:
    """Whether a piece reaches the enemy half and leaves two or more parts, of which one lies wholly there."""
    copy(state, spare, 16)
    record = int(flip(spare, net, move))
    seat = state[TURN]
    if (move & 255) + net[record + 3 - 3 * seat] + 16 >> 7 == seat:
        return 0
    parts = 0
    closed = 0
    for index in range(record + STEPS, record + STEPS + net[record + EDGES]):
        square = (move & 255) + net[index] - STEP_BIAS
        if spare[square >> 4] >> (square & 15) & 1:
            take_region(spare, work, square)
            parts += 1
            # A part that has a cell in the enemy half can get home only through home's nearest rank.
            if square + 16 >> 7 != seat and work[6 + seat] == 0:
                closed = 1
    return closed if parts > 1 else 0


def prepare(state: "Words", work: "Words", spare: "Words") -> None:
    """Work out what `rank` needs beyond the survey."""
    for y in range(1, 13):
        taken = state[y] ^ RANK
        above = state[y + 1] ^ RANK if y < 12 else 0
        below = state[y - 1] ^ RANK if y > 1 else 0
        work[NEAR + y] = taken << 1 | taken >> 1 | above | below
    for kind in range(7):
        work[COVER + 16 * kind] = 4 * room_for(work, kind, state[TURN]) + room_for(work, kind, 1 - state[TURN])


def rank(state: "Words", work: "Words", net: "Bytes", spare: "Words", best: "Longs", shape: int) -> None:
    """Offer the policy the legal placements of one shape. Between piles, the shape's number stands for a pile."""
    if not state[PILE + 7]:
        if shape < 7 and state[CLOSED + 8 * shape + 7]:
            move = PICK + 1 + shape
            keep(best, weigh(work, net, best, move, describe_move(state, work, net, move)))
    elif state[PILE + (net[SHAPES + POSE + SHAPE_SIZE * shape] >> 3)]:
        for index in range(SPOTS, spots(state, work, net, shape)):
            move = work[index]
            key = weigh(work, net, best, move, describe_placement(state, work, net, move))
            if key:
                # The ban is slow to test, so only a move that would be kept is tested.
                best[SPENT] += BAN_EFFORT
                if not banned(state, work, net, spare, move):
                    keep(best, key)
