"""How hard a puzzle is, measured by trying every way to solve it."""

from bisect import bisect_left
from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from tetrapad import moves as mv
from tetrapad.board import Board
from tetrapad.chance import Chance
from tetrapad.games import puzzle_codes as codes
from tetrapad.hand import Hand
from tetrapad.pieces import RED
from tetrapad.solver.colouring import colour_in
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

    solutions, effort = count_effort(Position([board], hand))
    return Measure((width, height, frozenset(given), bytes(hand.counts)), len(others), solutions, effort)


def count_effort(position: Position, most_steps: float = inf, most_solutions: float = inf) -> tuple[int, int]:
    """The solutions and the effort. Both are 0 if there is no solution, or if the search passes a limit."""
    trail: list[int] = []
    steps = solutions = 0
    right: set[tuple[int, ...]] = set()  # the steps that lead to a solution
    for full in explore(position, trail):
        steps += 1
        if full and (not position.apart or any(colour_in(position, trail))):
            solutions += 1
            right.update(tuple(trail[:length]) for length in range(len(trail) + 1))
        if steps > most_steps or solutions > most_solutions:
            return 0, 0
    return solutions, solutions and position.needed + (steps - len(right)) // solutions


class _OneStep(Position):
    """Notes each shape that the search would begin with, and lets it go no further."""

    def __init__(self, board: Board, hand: Hand) -> None:
        super().__init__([board], hand, apart=True)
        self.shapes: list[int] = []

    def allows(self, shape: int) -> bool:
        self.shapes.append(shape)
        return False


def estimate_effort(board: Board, hand: Hand, chance: Chance, beam: int) -> int:
    """The effort of a search too large to finish, from a random `beam` of its positions at each depth."""
    pieces, level = hand.total(), [(board, hand)]
    weight, wrong = 1.0, 0.0  # how many positions each one of the level stands for
    for _ in range(pieces):
        tries = []
        for position in (_OneStep(*each) for each in level):
            list(explore(position, []))
            tries += [(position, shape) for shape in position.shapes]
        wrong += weight * len(level)
        weight *= max(len(tries) / beam, 1)
        chance.shuffle(tries)
        level = [(position.boards[0].copy(), position.hand.copy()) for position, _ in tries[:beam]]
        for (after, left), (_, shape) in zip(level, tries, strict=False):
            after.put(shape)
            left.take(mv.kind_of(shape), left.first_colour(mv.kind_of(shape)))
    return pieces + int(wrong / (weight * len(level)))


def packed(grades: list[int]) -> bytes:
    """The file that `puzzle_codes` reads."""
    fours = (grades[start : start + 4] for start in range(0, len(grades), 4))
    return bytes([codes.GRADES_VERSION, *(sum(grade << 2 * at for at, grade in enumerate(four)) for four in fours)])


def is_packed(data: bytes) -> bool:
    """Whether a file is one of those, of this version or an earlier one."""
    return len(data) == len(packed([0 for _ in all_codes()])) and data[0] <= codes.GRADES_VERSION
