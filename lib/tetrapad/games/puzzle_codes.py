"""From a code such as `B4071` to its puzzle.

People share these codes, so what a code gives must never change. That is why this module lays its own pieces,
instead of asking the solver, whose order may be tuned. For a new kind of puzzle, add the next letter.
"""

from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.pieces import CELLS, KINDS, STRIDE, TURNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# By letter: the width, the height, and how many pieces are down at the start.
LAYOUTS = {"A": (5, 4, 1), "B": (6, 4, 1), "C": (7, 4, 1), "D": (6, 6, 2)}
DIGITS = 4
NUMBERS = 10_000  # for each letter
GRADES = ("easy", "medium", "hard", "expert")

# Measuring a puzzle would keep the player waiting, so `tetrapad survey puzzles` has measured them all. The file holds
# a version, and then two bits for each code in order, low bits first.
GRADES_FILE = __file__[: __file__.rindex("puzzle_codes.")] + "puzzle_grades.bin"
GRADES_VERSION = 1

_POSES = [mv.place(0, kind, turns) for kind in range(KINDS) for turns in range(TURNS[kind])]
_MASKS = [sum(1 << cell - CELLS[mv.shape_of(pose)][0] for cell in CELLS[mv.shape_of(pose)]) for pose in _POSES]


def is_code(code: str) -> bool:
    return len(code) == 1 + DIGITS and code[0] in LAYOUTS and not code[1:].strip("0123456789")


def code_at(index: int) -> str:
    """The codes in order, from A0000."""
    return chr(ord("A") + index // NUMBERS) + str(NUMBERS + index % NUMBERS)[1:]


def _index_of(code: str) -> int:
    return (ord(code[0]) - ord("A")) * NUMBERS + int(code[1:])


def _read_grade(file: "BinaryIO", index: int) -> str:
    file.seek(1 + index // 4)
    return GRADES[file.read(1)[0] >> index % 4 * 2 & 3]


def grade_of(code: str) -> str:
    with open(GRADES_FILE, "rb") as file:
        return _read_grade(file, _index_of(code))


def draw_code(grade: str, chance: Chance) -> str:
    """Any code of a grade, all equally likely."""
    with open(GRADES_FILE, "rb") as file:
        while True:
            index = chance.below(len(LAYOUTS) * NUMBERS)
            if _read_grade(file, index) == grade:
                return code_at(index)


def puzzle_of(code: str) -> "tuple[int, int, list[int], list[int]]":
    """The width, the height, the pieces that start on the board, and one way to place the others."""
    width, height, given = LAYOUTS[code[0]]
    chance = Chance(_index_of(code))
    free = sum((1 << width) - 1 << STRIDE * rank for rank in range(height))
    pieces = _fill(free, mv.square_at(0, 0), chance) or []
    chance.shuffle(pieces)
    return width, height, pieces[:given], pieces[given:]


def _fill(free: int, square: int, chance: Chance) -> "list[int] | None":
    """Any pieces that fill the cells of `free`, whose lowest bit is `square`. It calls itself once for each piece."""
    if not free:
        return []
    if free & ~(free << 1 | free >> 1 | free << STRIDE | free >> STRIDE):
        return None  # a cell is walled in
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
