"""Fills a board: by the solver where it can be filled, and otherwise with as few gaps as a search can manage."""

from tetrapad.board import FRAME
from tetrapad.bots import effort
from tetrapad.bots.placing import Placer, fits, kinds_in
from tetrapad.bots.search import POINT
from tetrapad.kernels.gaps import parts, survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.game import Game

_figures = bytearray(9)


class Builder(Placer):
    WORK = (0, 1000, 4000)
    STEPS = (25, 80, 300)  # of the solver
    FIRST_LOOK = (4, 12, 32)
    GLANCE = 24
    VALUE_WORK = 12

    def __init__(self, game: "Game", chance: "Chance", alone: bool = True) -> None:
        super().__init__(game, chance)
        self.board, self.hand = game.board, game.hand
        self.kinds = kinds_in(game.hand)
        self.alone = alone  # no rival has a piece still to place on this board

    def choose(self, level: int) -> "Sliced[int]":
        if level > 2 and self.alone:
            move = yield from self._solve(effort(level, self.STEPS))
            if move:
                return move
        return (yield from super().choose(level))

    def _solve(self, steps: int) -> "Sliced[int]":
        """The first move of a filling, or 0. A region that is no multiple of four gives up its last few cells."""
        from tetrapad.solver import Position, Solver

        yield
        board = self.board.copy()
        for size, rows in self.board.regions():
            square = 208
            while size & 3:
                if rows[square >> 4] >> (square & 15) & 1:
                    board.free[square >> 4] ^= 1 << (square & 15)
                    board.cells[square] = FRAME
                    board.empty -= 1
                    size -= 1
                square -= 1 if rows[square >> 4] else (square & 15) + 1
            yield
        for answer in Solver(Position([board], self.hand), self.chance.below(128)).run(steps):
            if answer:
                return answer.moves[0] if answer.moves else 0
            yield
        return 0

    def greedy(self) -> "Sliced[int]":
        """Every piece fills four cells, so the best is one that makes no more regions."""
        moves = yield from self.options(12)
        for move in moves:
            yield
            if not self.splits(move):
                return move
        return moves[0]

    def splits(self, move: int) -> int:
        fits.switch(self.free, move)
        found = parts(self.free, move, 0)
        fits.switch(self.free, move)
        return found & 1

    def options(self, count: int) -> "Sliced[list[int]]":
        """The snuggest."""
        yield
        fits.mark_near(self.free, self.near)
        fits.weigh(self.free, 0, -2)
        return self.heaviest(self.free, self.free, self.kinds, count)

    def make(self, move: int) -> "Any":
        fits.switch(self.free, move)
        self.hand.counts[move >> 8 & 56] -= 1
        if not self.hand.counts[move >> 8 & 56]:
            self.kinds ^= 1 << (move >> 11 & 7)

    def unmake(self, move: int, before: "Any") -> None:
        fits.switch(self.free, move)
        self.hand.counts[move >> 8 & 56] += 1
        self.kinds |= 1 << (move >> 11 & 7)

    def value(self) -> int:
        figures = _figures
        survey(self.free, self.kinds, figures)
        waste = figures[2] + figures[6] + figures[8]
        # Cells are lost four at a time, since the piece that would have covered them stays in hand.
        lost = (waste + 3 & ~3) + (waste > 0)
        return -POINT * lost - 16 * waste - 4 * (figures[1] + figures[5]) - 2 * (figures[3] + figures[7])
