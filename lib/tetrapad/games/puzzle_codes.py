"""From a code such as `B4071` to its puzzle.

People share these codes, so what a code gives must never change. That is why this module lays its own pieces,
instead of asking the solver, whose order may be tuned. For a new kind of puzzle, add a letter.
"""

from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.pieces import CELLS, KINDS, STRIDE, TURNS

# By letter: the width, the height, and how many pieces are down at the start.
LAYOUTS = {"A": (5, 4, 1), "B": (6, 4, 1), "C": (7, 4, 1), "D": (6, 6, 2)}
DIGITS = 4

_POSES = [mv.place(0, kind, turns) for kind in range(KINDS) for turns in range(TURNS[kind])]
_MASKS = [sum(1 << cell - CELLS[mv.shape_of(pose)][0] for cell in CELLS[mv.shape_of(pose)]) for pose in _POSES]


def is_code(code: str) -> bool:
    return len(code) == 1 + DIGITS and code[0] in LAYOUTS and not code[1:].strip("0123456789")


def draw_code(letter: str, chance: Chance) -> str:
    return letter + str(10**DIGITS + chance.below(10**DIGITS))[1:]


def puzzle_of(code: str) -> "tuple[int, int, list[int], list[int]]":
    """The width, the height, the pieces that start on the board, and one way to place the others."""
    width, height, given = LAYOUTS[code[0]]
    chance = Chance(ord(code[0]) * 10**DIGITS + int(code[1:]))
    free = sum((1 << width) - 1 << STRIDE * rank for rank in range(height))
    pieces = _fill(free, mv.square_at(0, 0), chance) or []
    chance.shuffle(pieces)
    return width, height, pieces[:given], pieces[given:]


def _fill(free: int, square: int, chance: Chance) -> "list[int] | None":
    """Any pieces that fill the cells of `free`, whose lowest bit is `square`. It calls itself once for each piece."""
    if not free:
        return []
    while not free & 1:
        free >>= 1
        square += 1
    # There are 19 poses, a prime number, so any stride visits them all.
    count = len(_POSES)
    stride, first = divmod(count + chance.below(count * (count - 1)), count)
    for turn in range(count):
        index = (first + turn * stride) % count
        if free & _MASKS[index] == _MASKS[index]:
            rest = _fill(free ^ _MASKS[index], square, chance)
            if rest is not None:
                return rest + [_POSES[index] | square - CELLS[mv.shape_of(_POSES[index])][0]]
    return None
