"""Goes over a game afterwards: how the scores ran, and which move Hint would have played better.

Hint takes about a second a move on the chip. So a quick level first sorts the moves by how doubtful they look, and Hint
then judges the most doubtful. It goes on to the others only while it has found nothing.
"""

from tetrapad.bots import LEVELS, POINT, is_edited, strategy_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from tetrapad.bots import Sliced
    from tetrapad.game import Game

    Mistake = tuple[int, int, int, int]  # a move's index, Hint's move in its place, and each one's outlook in points

_QUICK_LEVEL = 3
_FEWEST_JUDGED = 4


class Review:
    def __init__(self, game: "Game", players: "Container[int]", seed: int = 0) -> None:
        """Of the moves of some players, counted from 0. Hint's seed for a move is `seed` plus the moves before it."""
        # The game itself is not kept: with its boards, it would take room that the search needs.
        self.rules, self.tags, self.moves, self.edited = type(game), game.tags, game.moves, game.edited
        self.players = players
        self.seed = seed
        self.history: list[list[int]] = []  # the scores after 0 moves, 1 move, and so on
        self.judging = -1  # the index of the move that Hint is looking at
        self.percent = 0  # of the most work that there may be
        self.worst: Mistake | None = None

    def run(self) -> "Iterator[bool | None]":
        """Yield None between slices of work, and last of all True."""
        self.history = yield from self._scores()
        self.edited = yield from is_edited(self._start())
        doubtful = yield from self._sort_moves()
        most_lost = POINT - 1
        for count, index in enumerate(doubtful):
            if self.worst and count >= _FEWEST_JUDGED:
                break
            self.judging, self.percent = index, 25 + 75 * count // len(doubtful)
            position = self._start()
            for move in self.moves[:index]:
                yield None
                position.apply(move)
            better, ours, theirs = yield from self._compare(position, LEVELS)
            del position
            if theirs - ours > most_lost:
                most_lost = theirs - ours
                self.worst = index, better, (ours + POINT // 2) // POINT, (theirs + POINT // 2) // POINT
        yield True

    def _start(self) -> "Game":
        position = self.rules(self.tags.copy())
        position.edited = self.edited
        return position

    def _scores(self) -> "Sliced[list[list[int]]]":
        position = self._start()
        history = [position.scores()]
        for move in self.moves:
            yield
            position.apply(move)
            scores = position.scores()
            # Sharing one list between moves that change nothing saves the chip's memory.
            history.append(history[-1] if scores == history[-1] else scores)
        return history

    def _sort_moves(self) -> "Sliced[list[int]]":
        """The indexes of the players' moves, the most doubtful first."""
        position, gains = self._start(), []
        for index, move in enumerate(self.moves):
            self.percent = 25 * index // len(self.moves)
            yield
            if position.player_of(position.turn) in self.players:
                _, ours, theirs = yield from self._compare(position, _QUICK_LEVEL)
                gains.append((ours - theirs, -index))
                yield
            position.apply(move)
        return [-index for _, index in sorted(gains)]

    def _compare(self, position: "Game", level: int) -> "Sliced[tuple[int, int, int]]":
        """A level's move, then what it thinks the played move and its own are worth: 0 and 0 if they are the same."""
        played = self.moves[len(position.moves)]
        strategy = strategy_for(position, self.seed + len(position.moves))
        move = yield from strategy.choose(level)
        if position.why_not(move) and not position.edited:
            position.edited = True  # as `think` concludes
            return (yield from self._compare(position, level))
        move = position.canonical(move)
        if move == played:
            return move, 0, 0
        return move, (yield from strategy.worth(played)), (yield from strategy.worth(move))
