"""A2: pack our own half snugly, waste no cell there, and leave the rival the pieces that suit theirs least."""

from tetrapad import moves as mv
from tetrapad import native
from tetrapad.board import no_rows
from tetrapad.bots import POINT
from tetrapad.bots.placing import Placer
from tetrapad.bots.search import BEYOND, PASS
from tetrapad.notation import read_group
from tetrapad.pieces import HEIGHT, SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.games.a2 import A2
    from tetrapad.kernels import fits_plain as fits
    from tetrapad.kernels import gaps_plain as gaps
else:
    fits = native.load("tetrapad.kernels.fits")
    gaps = native.load("tetrapad.kernels.gaps")

COUNTS = 0xFFFFFF  # pieces are counted as in a split: three bits for each kind

_NO_RANKS = no_rows()[:6]
_figures = bytearray(9)


def kinds_of(pieces: int) -> int:
    kinds = 0
    for kind in range(7):
        if pieces >> 3 * kind & 7:
            kinds |= 1 << kind
    return kinds


class A2Player(Placer):
    # What an empty cell, an edge, a wasted cell and a cell in a blind alley cost, in parts of a point.
    COSTS = (32, 9, 56, 2)
    BANNED = 3  # the bits from `parts` that together forbid a move into the enemy half
    WORK = (700, 3000, 21000)
    FIRST_LOOK = (10, 16, 32)
    VALUE_WORK = 14

    def __init__(self, game: "A2", chance: "Chance") -> None:
        super().__init__(game, chance)
        self.piles = [mv.split(read_group(pile)) & COUNTS for pile in game.piles]
        self.waiting = sum(1 << index for index in range(7) if self.piles[index])
        self.opened = game.opened
        self.pile = mv.split(game.pile) & COUNTS
        self.left = self.pile + sum(self.piles)
        self.kinds = kinds_of(self.left)
        self.passed = False
        self.at_root = self.left
        self.home = 6  # how much more a home cell weighs
        self.half = no_rows()

    def greedy(self) -> "Sliced[int]":
        self.home = 38  # more than snugness can ever add up to
        moves = yield from self.options(1)
        return moves[self.chance.below(len(moves)) if moves[0] >> 24 else 0]

    def options(self, count: int) -> "Sliced[list[int]]":
        if self.pile:
            return (yield from self.placements(kinds_of(self.pile), count)) or [PASS]
        piles = [mv.pile(index + 1) for index in range(7) if self.waiting >> index & 1]
        # Far ahead, and with many piles left, any one of them shows well enough how the halves will fill.
        return piles if self.left == self.at_root or len(piles) < 4 else piles[:1]

    def placements(self, kinds: int, count: int) -> "Sliced[list[int]]":
        """Snug at home, or else as much in the way as can be."""
        free, half, turn = self.free, self.half, self.turn
        moves: list[int] = []
        below = BEYOND
        while below and len(moves) < count:
            fits.mark_near(free, self.near)
            for seat in (1 - turn, turn):
                half[:] = free
                half[7 - 6 * seat : 13 - 6 * seat] = _NO_RANKS
                fits.weigh(half, 8 + self.home if seat == turn else 0, -2 if seat == turn else 1)
            found = self.heaviest(self.room(), self.near, kinds, max(count, 8), below)
            below = self.last if len(found) >= 8 else 0
            for move in found:
                if len(moves) < count:
                    if self.invades(move):
                        self.work -= 8
                        yield
                        if self.is_banned(move):
                            continue
                    moves.append(move)
        return moves

    def room(self) -> "array[int]":
        """Where pieces may lie. By now `half` holds the free cells of the mover's home."""
        return self.free

    def invades(self, move: int) -> bool:
        rank = move >> 4 & 15
        return rank < 7 if self.turn else rank + HEIGHT[SHAPES[move >> 8]] > 7

    def is_banned(self, move: int) -> bool:
        fits.switch(self.free, move)
        found = gaps.parts(self.free, move, 1 - self.turn)
        fits.switch(self.free, move)
        return found & self.BANNED == self.BANNED

    def make(self, move: int) -> "Any":
        before = self.turn, self.pile, self.left, self.kinds, self.waiting, self.opened, self.passed
        if move == PASS:
            self.blocked()
        elif move >> 24:
            self.chosen(move)
        else:
            fits.switch(self.free, move)
            self.use(move >> 11 & 7)
        self.passed = move == PASS and self.opened == before[5] and self.pile != 0
        return before

    def unmake(self, move: int, before: "Any") -> None:
        self.turn, self.pile, self.left, self.kinds, self.waiting, self.opened, self.passed = before
        self.over = False
        if not move >> 24:
            fits.switch(self.free, move)

    def use(self, kind: int) -> None:
        self.pile -= 1 << 3 * kind
        self.left -= 1 << 3 * kind
        if not self.left >> 3 * kind & 7:
            self.kinds ^= 1 << kind
        self.turn ^= 1
        if not self.pile:
            self.next_pile()

    def blocked(self) -> None:
        self.turn ^= 1
        if self.passed:
            self.next_pile()

    def next_pile(self) -> None:
        if self.pile:
            self.left -= self.pile
            self.kinds = kinds_of(self.left)
        self.pile = 0
        self.turn = self.opened & 1
        self.over = not self.waiting

    def chosen(self, move: int) -> None:
        index = (move & 7) - 1
        self.pile = self.piles[index]
        self.waiting ^= 1 << index
        self.turn = self.opened & 1
        self.opened += 1

    def value(self) -> int:
        figures = _figures
        gaps.survey(self.free, 0 if self.over else self.kinds, figures)
        lead = figures[4] - figures[0]
        if self.over:
            value = POINT * (lead + (3 if lead > 0 else -3))
        else:
            empty, edge, waste, alley = self.COSTS
            value = empty * lead + edge * (figures[5] - figures[1]) + waste * (figures[6] - figures[2])
            value += alley * (figures[7] - figures[3])
        return -value if self.seat else value


class Version11Player(A2Player):
    BANNED = 4

    def blocked(self) -> None:
        self.over = True

    def next_pile(self) -> None:
        super().next_pile()
        self.turn ^= 1
