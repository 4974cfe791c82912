"""Looks ahead through the few best moves of each position, ever deeper, until its work runs out.

It is alpha-beta search in which every rival is taken to play against us. Work is counted, in units of about
50 microseconds on the RP2040, and no clock is read: a level plays alike on every machine.
"""

from tetrapad.bots import LEVELS, effort

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.game import Game

BEYOND = 1 << 24  # any value
PASS = 7 << 24  # what a seat that cannot place does. Only searches know it as a move


class Searcher:
    """A strategy keeps a position of its own, which it changes in `make` and changes back in `unmake`."""

    WORK = (0, 2000, 22000)  # for levels 3, 4 and 5
    FIRST_LOOK = (5, 16, 48)  # how many of the mover's own moves they value
    FIRST_BEAM = 8  # how many of those are followed up
    GLANCE = 16  # level 1 plays any of so many
    DEEPEST = 8  # each step takes some of the chip's stack
    VALUE_WORK = 10  # to make a move, value it and take it back

    def __init__(self, game: "Game", chance: "Chance") -> None:
        self.chance = chance
        self.seat = self.turn = game.turn
        self.over = False
        self.work = 0
        self.depth = -1  # of the deepest look that `choose` has finished

    def options(self, count: int) -> "Sliced[list[int]]":
        """About `count` legal moves that deserve a look, the likeliest first."""
        raise NotImplementedError

    def make(self, move: int) -> "Any":
        """Make a move, and return whatever `unmake` will need."""
        raise NotImplementedError

    def unmake(self, move: int, before: "Any") -> None:
        raise NotImplementedError

    def value(self) -> int:
        """How well our side stands."""
        raise NotImplementedError

    def is_ours(self) -> bool:
        return self.turn == self.seat

    def breadth(self) -> "tuple[int, int]":
        """How many moves to value in a position further on, and how many of them to follow up."""
        return 3, 2

    def greedy(self) -> "Sliced[int]":
        """The move that gains most at once."""
        return (yield from self.options(1))[0]

    def choose(self, level: int) -> "Sliced[int]":
        if level == 1:
            moves = yield from self.options(self.GLANCE)
            return moves[self.chance.below(len(moves))]
        if level == 2:
            return (yield from self.greedy())
        self.work += effort(level, self.WORK)
        extra = max(level - LEVELS, 0)
        ranked = yield from self.rank(effort(level, self.FIRST_LOOK))
        moves = [move for _, move in ranked[: self.FIRST_BEAM + 4 * extra]]
        del ranked
        for depth in range(self.DEEPEST + 2 * extra if len(moves) > 1 else 0):
            best, best_value = moves[0], -BEYOND
            for move in moves:
                value = yield from self._follow(move, depth, best_value, BEYOND)
                if self.work <= 0:
                    return best
                if value > best_value:
                    best, best_value = move, value
            # The best so far goes first, so that a deeper look that is cut short can only improve on it.
            moves.remove(best)
            moves.insert(0, best)
            self.depth = depth
        return moves[0]

    def worth(self, move: int) -> "Sliced[int]":
        self.work = BEYOND
        yield
        if self.depth < 0:
            return self.value_after(move)
        return (yield from self._follow(move, self.depth, -BEYOND, BEYOND))

    def value_after(self, move: int) -> int:
        self.work -= self.VALUE_WORK
        before = self.make(move)
        value = self.value()
        self.unmake(move, before)
        return value

    def rank(self, count: int) -> "Sliced[list[tuple[int, int]]]":
        """The options as (value, move), with the mover's favourite first."""
        ranked = []
        rested = BEYOND
        for move in (yield from self.options(count)):
            if rested - self.work >= 100:
                rested = self.work
                yield
            ranked.append((self.value_after(move), move))
        ranked.sort(reverse=self.is_ours())
        return ranked

    def _follow(self, move: int, depth: int, low: int, high: int) -> "Sliced[int]":
        """The value of a move, looking at `depth` more after the reply. Only one from `low` to `high` is exact."""
        if self.work <= 0:
            return low
        self.work -= self.VALUE_WORK
        yield
        before = self.make(move)
        look, beam = self.breadth()
        ranked = [] if self.over else (yield from self.rank(look))[:beam]
        # Only a placement takes the search deeper: a pass, or the choice of a pile, is no whole turn.
        if not ranked:
            value = self.value()
        elif not depth and not ranked[0][1] >> 24:
            value = ranked[0][0]
        else:
            ours = self.is_ours()
            for _, reply in ranked:
                value = yield from self._follow(reply, max(depth - (not reply >> 24), 0), low, high)
                if ours:
                    low = max(low, value)
                else:
                    high = min(high, value)
                if low >= high:
                    break
            value = low if ours else high
        self.unmake(move, before)
        return value
