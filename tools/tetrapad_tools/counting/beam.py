"""One unbiased guess at the number of fillings: grow many boards a piece at a time, and thin them out by lot."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tetrapad import moves as mv
from tetrapad.pieces import CELLS, KINDS, LETTERS, TURNS
from tetrapad_tools.counting.problem import Problem
from tetrapad_tools.counting.scan import Scan
from tetrapad_tools.counting.thinning import Floats, Integers, thin

# These steer the lots towards boards with many completions. They change the spread of the guesses, not their mean.
_EASE = {"I": 1.3, "J": 1.0, "L": 1.0, "O": 1.8, "S": 0.9, "T": 0.9, "Z": 0.9}  # how readily one of its shapes fits
_JOIN = 2.0  # what each edge between two empty cells is worth: a compact space is easier to fill than a ragged one
_LAST_ROWS = 6  # times as many boards are kept for the last four rows, where most of them come to nothing

_PLACEMENTS = [mv.place(0, kind, turns) for kind in range(KINDS) for turns in range(TURNS[kind])]  # by shape


class Crowd(NamedTuple):
    """Partly filled boards, one at each index."""

    cell: Integers  # the first empty one
    covered: Integers  # the frontier
    left: NDArray[np.int16]  # how many pieces each stock still has
    weight: Floats  # how many boards this one stands for
    promise: Floats  # a guess at how many fillings those lead to, in no particular unit


class Generation(NamedTuple):
    """How each board of a crowd came about."""

    parent: Integers
    cell: Integers
    shape: Integers


class Harvest(NamedTuple):
    """The fillings that a run ends with. Their weights add up to its guess."""

    weights: Floats
    history: list[Generation]
    stride: int

    def filling(self, index: int) -> list[int]:
        """The placements of one of them, face up and without colours, on a board that is no wider than high."""
        placements = []
        for parent, cell, shape in reversed(self.history):
            y, x = divmod(int(cell[index]), self.stride)
            placements.append(mv.with_square(_PLACEMENTS[shape[index]], mv.square_at(x, y) - CELLS[shape[index]][0]))
            index = parent[index]
        return placements[::-1]


class Beam:
    def __init__(self, problem: Problem, size: int) -> None:
        self._problem = problem
        self._size = size
        self._scan = scan = Scan(problem)
        self._windows = np.array([scan.window(cell) for cell in range(scan.end + 1)])
        stocks = problem.stocks()
        self._numbers = np.array([[stock.number for stock in stocks]], dtype=np.int16)
        self._ease = np.array([sum(map(_ease_of, stock.shapes)) for stock in stocks])
        self._shapes, self._masks, self._stocks = np.array(scan.moves, dtype=np.int64).reshape(-1, 3).T

    def run(self, random: np.random.Generator) -> Harvest:
        nothing = np.zeros(1, dtype=np.int64)
        crowd = Crowd(nothing, nothing, self._numbers, np.ones(1), np.ones(1))
        history = []
        for to_place in range(self._problem.area // 4, 0, -1):
            crowd, generation = self._grow(crowd, to_place <= self._scan.width, random)
            history.append(generation)
        return Harvest(crowd.weight, history, self._scan.stride)

    def _grow(self, crowd: Crowd, late: bool, random: np.random.Generator) -> tuple[Crowd, Generation]:
        """Put each piece that fits on the first empty cell of each board, and keep some of the results."""
        before = self._windows[crowd.cell] & ~crowd.covered
        parent, move = np.nonzero((~before[:, None] & self._masks == 0) & (crowd.left > 0)[:, self._stocks])
        empty = before[parent] ^ self._masks[move]
        promise = crowd.promise[parent] * _JOIN ** (self._joins(empty) - self._joins(before)[parent])
        if self._problem.pieces is not None:
            # Best to use up what is plentiful and awkward.
            promise *= (crowd.left / self._ease)[parent, self._stocks[move]]
        promise[empty & ~self._scan.beside(empty) != 0] = 0  # a cell is walled in
        if late:
            all_in_view = crowd.cell[parent] + self._scan.reach >= self._scan.end
            promise[all_in_view & self._has_odd_pocket(empty)] = 0

        drawn, chance = thin(promise, self._size * (_LAST_ROWS if late else 1), random)
        parent, move, empty = parent[drawn], move[drawn], empty[drawn]
        cell = crowd.cell[parent]
        gap = _size_of((empty & -empty) - 1)  # up to the next empty cell
        left = crowd.left[parent]
        left[np.arange(len(move)), self._stocks[move]] -= 1
        grown = Crowd(
            cell=cell + gap,
            covered=(crowd.covered[parent] | self._masks[move]) >> gap,
            left=left,
            weight=crowd.weight[parent] / chance,
            promise=promise[drawn] / chance / promise.sum(),
        )
        return grown, Generation(parent, cell, self._shapes[move])

    def _has_odd_pocket(self, empty: Integers) -> NDArray[np.bool]:
        """Whether the first region is a small one whose size is no multiple of four."""
        region = empty & -empty
        for _ in range(self._scan.width):
            region |= self._scan.beside(region) & empty
        whole = self._scan.beside(region) & empty & ~region == 0
        odd: NDArray[np.bool] = whole & (_size_of(region) % 4 != 0)
        return odd

    def _joins(self, cells: Integers) -> Integers:
        """How many edges these cells share among themselves."""
        return _size_of(cells & cells >> 1) + _size_of(cells & cells >> self._scan.stride)


def _size_of(masks: Integers) -> Integers:
    return np.asarray(np.bitwise_count(masks), dtype=np.int64)


def _ease_of(shape: int) -> float:
    return _EASE[LETTERS[mv.kind_of(_PLACEMENTS[shape])]]
