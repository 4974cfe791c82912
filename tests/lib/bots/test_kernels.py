"""The plain kernels against the engine's own rules, and the native ones against the plain."""

from array import array

import pytest

from tetrapad import bots, games
from tetrapad import moves as mv
from tetrapad.board import MOST_TOUCHED, Board, no_rows
from tetrapad.kernels import colour_plain, fits_plain, gaps_plain, touches_plain
from tetrapad.notation import read_move


def played(game_id, count):
    game = games.deal(game_id, 3)
    for seed in range(count):
        game.play(bots.best(game, seed, 1))
    return game


def survey(picture, kinds=127):
    """The figures for a board that is full but for the dots, which are drawn from a1 upwards."""
    free, found = no_rows(), bytearray(9)
    for rank, row in enumerate(picture.split(), 1):
        free[rank] = sum(2 << x for x, mark in enumerate(row) if mark == ".")
    gaps_plain.survey(free, kinds, found)
    return list(found)


def test_native_kernels_agree_with_their_twins(micropython):
    asked = micropython("tests/lib/bots/twins_on_micropython.py").strip()
    if asked == "no viper":
        pytest.skip("this MicroPython has no native code")
    assert int(asked) > 1500


def test_touches_are_counted_as_the_board_counts_them():
    board, touches = played("crisis", 16).board, touches_plain.Touches()
    for piece in board.pieces():
        touches.switch(piece)
    touches.switch(board.remove(mv.square_of(board.slots[3]) + board.cells[mv.square_of(board.slots[3]) :].index(3)))
    seen = 0
    for kind in range(7):
        below = 19 << 8
        for score in range(10):
            while play := touches.pick(1 << 11 + kind | 128, 1 << score, below):
                move = play & 0x3FFF
                assert (board.misfit(move), board.touching(move, bytearray(MOST_TOUCHED))) == (None, score)
                below, seen = mv.shape_of(move) << 8 | mv.square_of(move), seen + 1
            below = 19 << 8
    assert seen == sum(1 for shape in range(19) for _ in board.spots(shape))


def test_edge_points_are_the_games():
    game, own = played("edges", 8), no_rows()
    for piece in game.board.pieces()[::2]:
        fits_plain.switch(own, piece)
    assert all(colour_plain.edge_points(own, move) == game.preview(move) for move in game.legal())


def test_the_heaviest_placement_covers_the_heavy_cells():
    board, heavy, near, found = Board(), no_rows(), no_rows(), array("i", [0, 0])
    fits_plain.switch(heavy, read_move("e4L1"))
    fits_plain.mark_near(board.free, near)
    fits_plain.weigh(heavy, 10, 0)
    assert fits_plain.heaviest(board.free, board.free, 2 << 21 | 127 << 14, 1 << 24, found) == 2
    assert (found[0], found[1] >> 14) == (4 * 26 << 14 | read_move("e4L1"), 3 * 26 + 16)


def test_a_survey_counts_cells_edges_waste_and_alleys():
    assert survey(".. ..") == [4, 8, 0, 0, 0, 0, 0, 0, 0]
    assert survey("...")[:3] == [3, 8, 3]
    assert survey(".. ..", kinds=1)[2] == 4  # only an I is left
    assert survey("..... ##.## ##.## ##.##")[2] == 4  # eight cells, but one piece cannot fill both arms
    assert survey("# # # # # .. ... ")[8] == 1  # five cells astride the middle
