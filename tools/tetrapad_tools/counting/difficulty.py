"""How hard a puzzle is, measured by trying every way to solve it."""

from bisect import bisect_left
from collections.abc import Hashable
from typing import NamedTuple

from tetrapad import moves as mv
from tetrapad.board import Board
from tetrapad.games import puzzle_codes as codes
from tetrapad.hand import Hand
from tetrapad.pieces import RED
from tetrapad.solver.search import Position, explore

MOST_EFFORT = (7, 16, 40)  # for each grade but the last
MOST_EASY_PIECES = 5  # a newcomer needs some seconds to steer each piece, however obvious its place


class Measure(NamedTuple):
    puzzle: Hashable  # equal for codes that happen to give the same puzzle
    pieces: int
    solutions: int
    effort: int  # the pieces to place, and the wrong ones that are tried for each solution

    @property
    def grade(self) -> int:
        return max(bisect_left(MOST_EFFORT, self.effort), int(self.pieces > MOST_EASY_PIECES))


def all_codes() -> list[str]:
    return [codes.code_at(index) for index in range(len(codes.LAYOUTS) * codes.NUMBERS)]


def measure(code: str) -> Measure:
    width, height, given, others = codes.puzzle_of(code)
    board, hand = Board(width, height), Hand()
    for piece in given:
        board.put(piece)
    for piece in others:
        hand.add(mv.kind_of(piece), RED)

    trail: list[int] = []
    steps = solutions = 0
    right: set[tuple[int, ...]] = set()  # the steps that lead to a solution
    for full in explore(Position([board], hand), trail):
        steps += 1
        if full:
            solutions += 1
            right.update(tuple(trail[:length]) for length in range(len(trail) + 1))
    puzzle = (width, height, frozenset(given), bytes(hand.counts))
    return Measure(puzzle, len(others), solutions, len(others) + (steps - len(right)) // solutions)


def packed(grades: list[int]) -> bytes:
    """The file that `puzzle_codes` reads."""
    fours = (grades[start : start + 4] for start in range(0, len(grades), 4))
    return bytes([codes.GRADES_VERSION, *(sum(grade << 2 * at for at, grade in enumerate(four)) for four in fours)])


def is_packed(data: bytes) -> bool:
    """Whether a file is one of those, of this version or an earlier one."""
    return len(data) == len(packed([0 for _ in all_codes()])) and data[0] <= codes.GRADES_VERSION
