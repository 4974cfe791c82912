"""The strategy of a game that names none. It knows only what every game tells: legal moves, previews and scores."""

from tetrapad import moves as mv
from tetrapad.bots.search import POINT, Searcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced
    from tetrapad.game import Game

_SLICE = 8  # moves listed between two rests
_LISTING_WORK = 3
_MOST_TRIED = 48  # by level 2, in a game with no previews: trying a move costs twenty times as much as previewing it


class General(Searcher):
    FIRST_LOOK = (12, 24, 48)
    LATER_LOOK = 4
    VALUE_WORK = 0  # it is all in making the move

    def glance(self, count: int) -> "Sliced[list[int]]":
        return self._sample(self.game, count, by_preview=False)

    def greedy(self) -> "Sliced[int]":
        move = (yield from self.shortlist(self.game, 1))[0]
        if _preview(self.game, move) is not None:
            return move
        return (yield from self.rank(self.game, _MOST_TRIED))[0][1]

    def gain(self, move: int) -> int:
        return _preview(self.game, move) or 0

    def shortlist(self, game: "Game", count: int) -> "Sliced[list[int]]":
        return self._sample(game, count, by_preview=True)

    def value_after(self, game: "Game", move: int) -> int:
        game = self.after(game, move)
        return self.outcome(game) if game.over else POINT * game.lead(self.seat)

    def _sample(self, game: "Game", count: int, by_preview: bool) -> "Sliced[list[int]]":
        """Up to `count` legal moves, drawn by lot; with `by_preview`, the lot only settles equal previews."""
        kept: list[tuple[int, int, int]] = []
        for index, move in enumerate(game.legal()):
            points = (_preview(game, move) or 0) if by_preview else 0
            entry = (-points, self.chance.below(10_000), move)
            if len(kept) < count or entry < kept[-1]:
                kept.append(entry)
                kept.sort()
                del kept[count:]
            self.work -= _LISTING_WORK
            if index % _SLICE == 0:
                yield
        return [move for _, _, move in kept]


def _preview(game: "Game", move: int) -> "int | None":
    return game.preview(game.coloured(move)) if mv.action_of(move) == mv.PLACE else None
