"""Computer players."""

from tetrapad.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tetrapad.game import Game

_SLICE = 8  # moves looked at between two chances to read the keys


def think(game: "Game", seed: int) -> "Iterator[int | None]":
    """Choose the move that scores most at once. Yields None between slices of work, and last of all the move."""
    chance = Chance(seed)
    game = game.seen_by(game.turn, chance)
    best, best_points, ties = 0, -1000, 0
    for count, move in enumerate(game.legal()):
        points = game.preview(move) or 0
        if points > best_points:
            best_points, ties = points, 0
        if points == best_points:
            ties += 1
            if chance.below(ties) == 0:
                best = move
        if count % _SLICE == 0:
            yield None
    yield best
