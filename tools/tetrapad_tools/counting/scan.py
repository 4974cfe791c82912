"""The order in which a count fills the board, and the bit masks that describe its frontier.

Each piece goes on the first empty cell, row by row, so every filling is built in exactly one way. All that matters
about the pieces down so far is then that cell, and which of the next few they cover: the frontier. In every mask here
bit 0 is that cell. A cell of wall ends each row, so that nothing can wrap round into the next.
"""

from typing import TYPE_CHECKING, TypeVar

from tetrapad.pieces import CELLS, STRIDE
from tetrapad_tools.counting.problem import Problem

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Masks = TypeVar("Masks", int, "NDArray[np.int64]")


class Scan:
    def __init__(self, problem: Problem) -> None:
        # A quarter turn changes no count, and short rows make for far fewer frontiers.
        self.width, self.height = sorted((problem.width, problem.height))
        self.stride = self.width + 1
        self.end = self.stride * self.height  # the first cell past the board
        # The four rows in which a piece can lie, and enough more that no cell looks walled in where they end.
        self.reach = 4 * self.stride + 3
        # Each shape that can fit, with its mask and the index of its stock.
        self.moves = [
            (shape, mask, index)
            for index, stock in enumerate(problem.stocks())
            for shape in stock.shapes
            if (mask := self._mask_of(shape))
        ]

    def _mask_of(self, shape: int) -> int | None:
        """The cells of a shape whose first cell is bit 0, or None if it is wider than the board."""
        points = [divmod(cell, STRIDE) for cell in CELLS[shape]]
        if max(x for _, x in points) >= self.width:
            return None
        return sum(1 << self.stride * y + x - CELLS[shape][0] for y, x in points)

    def window(self, cell: int) -> int:
        """The cells of the board that are within reach of this one."""
        steps = range(min(self.reach, self.end - cell))
        return sum(1 << step for step in steps if (cell + step) % self.stride != self.width)

    def beside(self, cells: Masks) -> Masks:
        """The cells that share an edge with one of these."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride
