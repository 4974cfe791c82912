"""A move is one small integer, which costs the chip no memory. These functions make moves and take them apart.

bits   24-26    17-19   14-16    11-13   10          8-9     0-7
       action   board   colour   kind    face down   turns   square

A board or colour of 0 is one that the move does not name. A pile's number takes the place of the square, and a
split keeps three bits for each kind.
"""

from tetrapad.pieces import KINDS, SHAPES, STRIDE, TURNS

PLACE, LIFT, PILE, SPLIT, DISCARD = range(5)

FACE_UP = 0
FACE_DOWN = 1 << 10

SQUARE_BITS = 0xFF
TURN_BITS = 3 << 8
COLOUR_BITS = 7 << 14
BOARD_BITS = 7 << 17


def square_at(x: int, y: int) -> int:
    """The square `x` cells right of `a1` and `y` cells above it."""
    return STRIDE * (y + 1) + x + 1


def x_of(square: int) -> int:
    return (square & 15) - 1


def y_of(square: int) -> int:
    return (square >> 4 & 15) - 1


def place(square: int, kind: int, turns: int = 0, face: int = FACE_UP, colour: int = 0) -> int:
    return colour << 14 | kind << 11 | face | turns % TURNS[kind] << 8 | square


def lift(square: int) -> int:
    return LIFT << 24 | square


def pile(number: int) -> int:
    return PILE << 24 | number


def discard(kind: int) -> int:
    return DISCARD << 24 | kind << 11


def split(counts: "list[int] | bytearray") -> int:
    """Split off a group with so many pieces, at most 7, of each kind."""
    return SPLIT << 24 | sum(counts[kind] << 3 * kind for kind in range(KINDS))


def action_of(move: int) -> int:
    return move >> 24


def square_of(move: int) -> int:
    return move & SQUARE_BITS


def number_of(move: int) -> int:
    """The number of the pile that a move chooses."""
    return move & SQUARE_BITS


def group_of(move: int) -> "list[int]":
    """How many of each kind a split names."""
    return [move >> 3 * kind & 7 for kind in range(KINDS)]


def turns_of(move: int) -> int:
    return move >> 8 & 3


def face_of(move: int) -> int:
    return move & FACE_DOWN


def kind_of(move: int) -> int:
    return move >> 11 & 7


def shape_of(move: int) -> int:
    return SHAPES[move >> 8 & 63]


def colour_of(move: int) -> int:
    return move >> 14 & 7


def board_of(move: int) -> int:
    return move >> 17 & 7


def with_square(move: int, square: int) -> int:
    return move & ~SQUARE_BITS | square


def with_colour(move: int, colour: int) -> int:
    return move & ~COLOUR_BITS | colour << 14


def with_board(move: int, number: int) -> int:
    return move & ~BOARD_BITS | number << 17
