"""The general strategy, for a game whose rules have been edited.

Whoever changes the scoring, or who wins, seldom changes `preview` and `lead` to match. So both are checked.
"""

from tetrapad.bots import POINT
from tetrapad.bots.general import General

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced


class Wary(General):
    sign = 1  # 1 if a higher preview is better, -1 if it is worse, and 0 if there is no telling

    def choose(self, level: int) -> "Sliced[int]":
        yield from self._find_sign()
        return (yield from super().choose(level))

    def _find_sign(self) -> "Sliced[None]":
        """Try two moves whose previews differ."""
        values: dict[int, int] = {}
        for move in self.game.legal():
            points = self.preview(move) or 0
            if points not in values:
                before = self.make(move)
                values[points] = self._standing()
                self.unmake(move, before)
            if len(values) == 2 or self.preview(move) is None:
                break
            yield
        gain = values[max(values)] - values[min(values)]
        self.sign = (gain > 0) - (gain < 0)

    def preview(self, move: int) -> "int | None":
        points = super().preview(move)
        return self.sign * points if self.sign and points is not None else None

    def value(self) -> int:
        """Of positions that stand alike, the one with the less ragged outline leaves more room to go on scoring."""
        free, edges = self.game.board.free, 0
        for rank in range(1, 14):
            edges += bin(free[rank] ^ free[rank - 1] | (free[rank] ^ free[rank] << 1) << 16).count("1")
        return self._standing() - 4 * edges

    def _standing(self) -> int:
        game = self.game
        best = game.best_seats()
        if len(best) in (0, game.seats) or game.lead(best[0]) >= 0:
            return super().value()
        # By `lead` the winner is behind. Go by the gap between the winner and the nearest loser who matters to us.
        winning = game.side_of(self.seat) in [game.side_of(seat) for seat in best]
        scores, side = game.scores(), game.side_of(self.seat)
        losers = [seat for seat in range(game.seats) if (game.side_of(seat) == side) != winning]
        gap = min([abs(scores[seat] - scores[best[0]]) for seat in losers] or [0]) + (2 if self.over else 0)
        return POINT * (gap if winning else -gap)
