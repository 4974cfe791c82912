"""Places pieces so as to waste as few cells as can be. It is what a builder does when the solver cannot help."""

from tetrapad import native
from tetrapad.bots import POINT
from tetrapad.bots.placing import Placer, kinds_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.game import Game
    from tetrapad.kernels import fits_plain as fits
    from tetrapad.kernels import gaps_plain as gaps
else:
    fits = native.load("tetrapad.kernels.fits")
    gaps = native.load("tetrapad.kernels.gaps")

_figures = bytearray(9)


class Packer(Placer):
    WORK = (0, 1500, 8000)
    FIRST_LOOK = (4, 12, 32)
    GLANCE = 24
    VALUE_WORK = 12

    def __init__(self, game: "Game", chance: "Chance") -> None:
        super().__init__(game, chance)
        self.board, self.hand = game.board, game.hand
        self.kinds = kinds_in(game.hand)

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
        found = gaps.parts(self.free, move, 0)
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
        gaps.survey(self.free, self.kinds, figures)
        waste = figures[2] + figures[6] + figures[8]
        # Cells are lost four at a time, since the piece that would have covered them stays in hand.
        lost = (waste + 3 & ~3) + (waste > 0)
        return -POINT * lost - 16 * waste - 4 * (figures[1] + figures[5]) - 2 * (figures[3] + figures[7])
