"""Duel and teams: build on our side's boards, and on the others look for the piece that no builder could get round."""

from tetrapad import moves as mv
from tetrapad.bots import effort
from tetrapad.bots.builder import Builder
from tetrapad.bots.search import BEYOND, POINT
from tetrapad.pieces import KINDS, TURNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.games.obstruction import Duel


def player_for(game: "Duel", chance: "Chance") -> Builder:
    if game.is_rival(game.turn):
        return Blocker(game, chance)
    return Builder(game, chance, alone=game.down >= len(game.ORDER))


class Blocker(Builder):
    TRIES = (30, 200, 1200)

    def choose(self, level: int) -> "Sliced[int]":
        # No block changes the score at once, so level 2 has little to go on.
        return (yield from self._worst(effort(level, self.TRIES) if level > 2 else 3 * level - 2))[1]

    def improve(self, move: int) -> "Sliced[tuple[int, int]]":
        value, better = yield from self._worst(self.TRIES[1])
        return better, (self.value_after(move) - value) // POINT

    def _worst(self, tries: int) -> "Sliced[tuple[int, int]]":
        """The value and move that are worst for the builder, of so many that lie a cell away from something."""
        board, ring = self.board, self.near
        first = board.beside(board.pieces(), frame=True)
        for rank in range(1, 13):
            ring[rank] = (first[rank - 1] | first[rank + 1] | first[rank] << 1 | first[rank] >> 1) & ~first[rank]
        poses = [mv.place(0, kind, turns) for kind in range(KINDS) for turns in range(TURNS[kind])]
        self.chance.shuffle(poses)
        stride = max(1200 // tries, 1)
        worst = (BEYOND, 0)
        for near in (ring, None):
            count = self.chance.below(stride)
            for pose in poses:
                yield
                for square in board.spots(mv.shape_of(pose), near) if self.kinds >> mv.kind_of(pose) & 1 else ():
                    count += 1
                    if count % stride == 0 or near is None:
                        value = self.value_after(pose | square)
                        if value < worst[0] and not self.splits(pose | square):
                            worst = value, pose | square
                        yield
                        tries -= 1
                        if worst[1] and tries <= 0:
                            return worst
            if worst[1]:
                break
        return worst
