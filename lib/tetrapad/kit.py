"""All that a game of your own needs, in one import. docs/inventing.md shows how to use it.

A piece on the board is the move that put it there, so whatever takes a `move` takes a piece too.
"""

from tetrapad import moves as mv
from tetrapad.board import FRAME, MOST_TOUCHED
from tetrapad.game import Game
from tetrapad.hand import Hand
from tetrapad.moves import colour_of
from tetrapad.pieces import BLUE, CELLS, GREEN, LETTERS, ORANGE, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.board import Board

__all__ = [
    "BLUE", "GREEN", "ORANGE", "RED", "WHITE", "YELLOW", "Game", "Hand",
    "cells", "colour_of", "letter_of", "neighbours", "touches_frame",
]  # fmt: skip

_touched = bytearray(MOST_TOUCHED)


def letter_of(move: int) -> str:
    """Which piece it is: one of I J L O S T Z."""
    return LETTERS[mv.kind_of(move)]


def cells(move: int) -> "list[tuple[int, int]]":
    """The four cells that a piece covers, as (x, y). The lower left of the board is (0, 0)."""
    square = mv.square_of(move)
    return [(mv.x_of(square + cell), mv.y_of(square + cell)) for cell in CELLS[mv.shape_of(move)]]


def neighbours(board: "Board", move: int, corners: bool = False) -> "list[int]":
    """The pieces that share an edge with this one. With `corners`, also those that meet it only at a corner."""
    count = board.touching(move, _touched, corners)
    return [board.slots[_touched[index]] for index in range(count) if _touched[index] != FRAME]


def touches_frame(board: "Board", move: int) -> bool:
    for index in range(board.touching(move, _touched, False)):
        if _touched[index] == FRAME:
            return True
    return False
