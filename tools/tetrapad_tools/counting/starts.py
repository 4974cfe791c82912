"""Which starts of one or two pieces can be completed, found by putting every one of them to the solver."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tetrapad import games, solver
from tetrapad import moves as mv
from tetrapad.board import SIDE, Board
from tetrapad.game import Game
from tetrapad.pieces import CELLS, KINDS, TURNS

BUDGET = 200_000

Cells = frozenset[tuple[int, int]]


class Verdict(NamedTuple):
    start: tuple[int, ...]
    answer: solver.Answer
    work: int  # the solver's steps


def placements() -> list[int]:
    """Every way to put one piece face up on the empty board."""
    board = Board()
    pieces = [mv.place(0, kind, turns) for kind in range(KINDS) for turns in range(TURNS[kind])]
    return [mv.with_square(piece, square) for piece in pieces for square in board.spots(mv.shape_of(piece))]


def played(moves: Iterable[int], game_id: str = "fill") -> Game:
    game = games.start({"Game": game_id})
    for move in moves:
        game.play(move)
    return game


def judge(start: tuple[int, ...], seed: int = 0) -> Verdict:
    """The solver's answer. A filling is believed only once the rules have accepted every move of it."""
    game = played(start)
    search = solver.Solver(solver.position_of(game), seed)
    answer = search.answer(BUDGET)
    if answer.verdict == solver.SOLVED and not played([*start, *answer.moves]).over:
        raise AssertionError(f"the solver left a hole after {start}")
    return Verdict(start, answer, search.work)


class Pairs:
    """All starts of two pieces. They are millions, but one filling settles every pair of pieces that is in it."""

    def __init__(self, singles: list[int]) -> None:
        """`singles` must hold the turned and mirrored images of each of its placements."""
        self._singles = singles
        cells = [_cells_of(single) for single in singles]
        self._index = {covered: index for index, covered in enumerate(cells)}
        # The set is its own mirror image, so what holds for a start holds for all eight of its images.
        self._images = [[self._index[image] for image in _images_of(covered)] for covered in cells]
        # For each placement, a bit for each other one that fits beside it and has not been settled with it.
        self._open = [sum(1 << index for index, other in enumerate(cells) if not other & one) for one in cells]
        self.total = sum(partners.bit_count() for partners in self._open) // 2

    def failures(self, first: int) -> Iterator[tuple[Verdict, int]]:
        """Settle the pairs that hold the placement with this index. Yield each failure, and how many are like it."""
        while self._open[first]:
            second = self._open[first].bit_length() - 1
            start = self._singles[first], self._singles[second]
            verdict = judge(start, seed=first + second)  # varied fillings settle more pairs
            self._settle([*start, *verdict.answer.moves])
            if verdict.answer.verdict != solver.SOLVED:
                yield verdict, len(set(map(frozenset, zip(self._images[first], self._images[second], strict=True))))

    def _settle(self, pieces: list[int]) -> None:
        indices = [self._index[cells] for cells in map(_cells_of, pieces) if cells in self._index]
        for image in zip(*(self._images[index] for index in indices), strict=True):
            others = ~sum(1 << index for index in image)
            for index in image:
                self._open[index] &= others


def _cells_of(placement: int) -> Cells:
    squares = [mv.square_of(placement) + cell for cell in CELLS[mv.shape_of(placement)]]
    return frozenset((mv.x_of(square), mv.y_of(square)) for square in squares)


def _images_of(cells: Cells) -> Iterator[Cells]:
    for _ in range(4):
        cells = frozenset((y, SIDE - 1 - x) for x, y in cells)
        yield cells
        yield frozenset((y, x) for x, y in cells)
