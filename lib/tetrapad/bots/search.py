"""Looks ahead through the few best moves of each position, ever deeper, until its work runs out.

It is alpha-beta search in which every rival is taken to play against us. Work is counted in tenths of a
millisecond on the RP2040, roughly, but no clock is read: a level plays alike on every machine.
"""

from tetrapad import moves as mv
from tetrapad.bots import LEVELS, effort

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.game import Game

POINT = 64  # values are in parts of a point, so that they are whole numbers
_BEYOND = 1 << 24  # any value
_GLANCE = 4  # the moves that level 1 notices
_SLICE = 70


class Searcher:
    """A strategy says which moves deserve a look, in `shortlist`, and how good each looks, in `value_after`."""

    WORK = (300, 3000, 15000)  # for levels 3, 4 and 5
    FIRST_LOOK = (6, 24, 64)  # how many of the mover's own moves they value
    LATER_LOOK = 6  # and how many in each position further on
    FIRST_BEAM = 8  # how many of those are followed up
    LATER_BEAM = 3
    DEEPEST = 4  # each step holds a copy of the game, and the chip has room for few
    MOVE_WORK = 100  # to copy the game and make a move
    VALUE_WORK = 20

    def __init__(self, game: "Game", chance: "Chance") -> None:
        self.game = game
        self.chance = chance
        self.seat = game.turn
        self.work = 0

    def glance(self, count: int) -> "Sliced[list[int]]":
        """Some legal moves, by chance."""
        raise NotImplementedError

    def greedy(self) -> "Sliced[int]":
        """The move that gains most at once."""
        raise NotImplementedError

    def gain(self, move: int) -> int:
        """What a move gains at once."""
        return self.game.preview(move) or 0

    def shortlist(self, game: "Game", count: int) -> "Sliced[list[int]]":
        """About `count` legal moves that deserve a look, and at least one."""
        raise NotImplementedError

    def value_after(self, game: "Game", move: int) -> int:
        """How well our side would stand after a move, whoever makes it."""
        raise NotImplementedError

    def outcome(self, game: "Game") -> int:
        """How well our side has done in a game that is over."""
        return POINT * (game.lead(self.seat) + (2 if self.seat in game.best_seats() else -2))

    def choose(self, level: int) -> "Sliced[int]":
        if level == 1:
            return max((yield from self.glance(_GLANCE)), key=self.gain)
        if level == 2:
            return (yield from self.greedy())
        self.work = effort(level, self.WORK)
        extra = max(level - LEVELS, 0)
        ranked = yield from self.rank(self.game, effort(level, self.FIRST_LOOK))
        moves = [move for _, move in ranked[: self.FIRST_BEAM + 2 * extra]]
        del ranked
        for depth in range(self.DEEPEST + 2 * extra if len(moves) > 1 else 0):
            best, best_value = moves[0], -_BEYOND
            for move in moves:
                value = yield from self._follow(self.game, move, depth, best_value, _BEYOND)
                if self.work <= 0:
                    return best
                if value > best_value:
                    best, best_value = move, value
            # The best so far goes first, so that a deeper look that is cut short can only improve on it.
            moves.remove(best)
            moves.insert(0, best)
        return moves[0]

    def improve(self, move: int) -> "Sliced[tuple[int, int]]":
        value, better = (yield from self.rank(self.game, self.FIRST_LOOK[1]))[0]
        return better, (value - self.value_after(self.game, move) + POINT // 2) // POINT

    def is_ours(self, game: "Game") -> bool:
        return game.side_of(game.turn) == game.side_of(self.seat)

    def after(self, game: "Game", move: int) -> "Game":
        self.work -= self.MOVE_WORK
        game = game.copy()
        game.apply(move)
        return game

    def rank(self, game: "Game", count: int) -> "Sliced[list[tuple[int, int]]]":
        """The shortlist as (value, move), with the mover's favourite first."""
        ranked = []
        moves = yield from self.shortlist(game, count)
        rested = _BEYOND
        for move in moves:
            if rested - self.work >= _SLICE:
                rested = self.work
                yield
            self.work -= self.VALUE_WORK
            ranked.append((self.value_after(game, move), move))
        ranked.sort(reverse=self.is_ours(game))
        return ranked

    def _follow(self, game: "Game", move: int, depth: int, low: int, high: int) -> "Sliced[int]":
        """The value of a move, looking at `depth` more after the reply. Only one from `low` to `high` is exact."""
        if self.work <= 0:
            return low
        yield
        game = self.after(game, move)
        yield
        if game.over:
            return self.outcome(game)
        ranked = (yield from self.rank(game, self.LATER_LOOK))[: self.LATER_BEAM]
        placing = mv.action_of(ranked[0][1]) != mv.PILE
        if placing and not depth:
            return ranked[0][0]
        ours = self.is_ours(game)
        for _, reply in ranked:
            # Choosing a pile is only half a turn, so it takes the search no deeper.
            value = yield from self._follow(game, reply, depth - placing, low, high)
            low, high = (max(low, value), high) if ours else (low, min(high, value))
            if low >= high:
                break
        return low if ours else high
