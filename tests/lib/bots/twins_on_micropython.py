"""Asks each native kernel and its plain twin the same questions about random boards, and prints how many."""

from array import array

from tetrapad import moves as mv
from tetrapad.board import Board, no_rows
from tetrapad.chance import Chance

chance = Chance(1)
asked = 0


def twins(name):
    return [__import__("tetrapad.kernels." + name + ending, None, None, ["_"]) for ending in ("_plain", "_viper")]


def agree(ask, pair, *details):
    global asked  # noqa: PLW0603
    plain, native = (ask(twin, *details) for twin in pair)
    assert plain == native, (ask, plain, native)
    asked += 1


def survey(gaps, free, kinds):
    found = bytearray(9)
    gaps.survey(free, kinds, found)
    return found


def territory(colour, free, own):
    room, near = no_rows(), no_rows()
    return colour.territory(free, own, room, near), room, near


def heaviest(fits, free, own, wish, below):
    near, found = no_rows(), array("i", [0] * 10)
    fits.mark_near(free, near)
    fits.weigh(free, 8, -2)
    fits.weigh(own, 0, 3)
    return near, fits.heaviest(free, near, wish, below, found), found


def try_a_board(touches, fits, gaps, colour):
    board, own = Board(), no_rows()
    for turn in range(400):
        square = mv.square_at(chance.below(12), chance.below(12))
        move = mv.place(square, chance.below(7), chance.below(4), mv.FACE_DOWN * chance.below(2), 1 + chance.below(5))
        if board.misfit(move):
            continue
        agree(lambda twin, move: twin.edge_points(own, move), colour, move)
        board.put(move)
        if not chance.below(4):
            fits[turn & 1].switch(own, move)
        for counts in touches * (1 + 2 * chance.below(2)):  # down, or down and up and down
            counts.switch(move)
        for below in (19 << 8, chance.below(19 << 8)):
            wish, scores = chance.below(1 << 18), chance.below(1 << 15) | chance.below(1 << 15)
            agree(lambda twin, *details: twin.pick(*details), touches, wish, scores, below)
        agree(lambda twin, *details: twin.parts(*details), gaps, board.free, move, turn & 1)
        agree(survey, gaps, board.free, 127)
        agree(survey, gaps, board.free, chance.below(128))
        agree(territory, colour, board.free, own)
        agree(
            heaviest, fits, board.free, own, 1 + chance.below(10) << 21 | chance.below(1 << 21), chance.below(1 << 21)
        )


try:
    kernels = [twins(name) for name in ("touches", "fits", "gaps", "colour")]
except SyntaxError:
    print("no viper")
else:
    for _ in range(12):
        try_a_board([twin.Touches() for twin in kernels[0]], *kernels[1:])
    print(asked)
