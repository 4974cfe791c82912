"""Every move that someone could write down, legal or not."""

import itertools
from functools import cache

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.pieces import KINDS, TURNS

_SQUARES = [mv.square_at(x, y) for y in range(SIDE) for x in range(SIDE)]


@cache
def on_a_board() -> list[int]:
    """Placements and lifts that name neither a board nor a colour."""
    poses = [
        mv.place(0, kind, turns, face)
        for kind in range(KINDS)
        for turns in range(TURNS[kind])
        for face in (mv.FACE_UP, mv.FACE_DOWN)
    ]
    return [pose | square for pose in [*poses, mv.lift(0)] for square in _SQUARES]


@cache
def choices() -> list[int]:
    """Piles, discards, and splits with up to two of a kind."""
    splits = [mv.split(list(counts)) for counts in itertools.product(range(3), repeat=KINDS) if any(counts)]
    return [*map(mv.pile, range(10)), *map(mv.discard, range(KINDS)), *splits]
