"""Goes over a game afterwards: how the scores ran, and which move cost most."""

from tetrapad.bots import is_edited, strategy_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from tetrapad.game import Game


class Review:
    def __init__(self) -> None:
        self.history: list[list[int]] = []  # the scores after 0 moves, 1 move, and so on
        self.worst: tuple[int, int, int, int] | None = None  # its index, the move, a better one, and the points lost


def review(game: "Game", players: "Container[int]") -> "Iterator[Review | None]":
    """Yield None between slices of work, and last of all a Review of the moves of some players, counted from 0."""
    found = Review()
    replay = type(game)(game.tags.copy())
    replay.edited = yield from is_edited(game)
    found.history.append(replay.scores())
    for index, move in enumerate(game.moves):
        yield None
        if replay.player_of(replay.turn) in players:
            better, cost = yield from strategy_for(replay, index).improve(move)
            if cost > (found.worst[3] if found.worst else 0) and not replay.why_not(better):
                found.worst = (index, move, replay.canonical(better), cost)
            yield None
        replay.apply(move)
        scores = replay.scores()
        # Sharing one list between moves that change nothing saves the chip's memory.
        found.history.append(found.history[-1] if scores == found.history[-1] else scores)
    yield found
