"""Duel and teams. A block works by leaving blind alleys that meet, so that no one piece can fill them both."""

from tetrapad import moves as mv
from tetrapad import native
from tetrapad.board import no_rows, overlap
from tetrapad.bots import effort
from tetrapad.bots.packer import Packer
from tetrapad.bots.search import BEYOND
from tetrapad.pieces import KINDS, TURNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from tetrapad.bots import Sliced
    from tetrapad.bots.builder import Builder
    from tetrapad.chance import Chance
    from tetrapad.games.obstruction import Duel
    from tetrapad.kernels import fits_plain as fits
else:
    fits = native.load("tetrapad.kernels.fits")

_USUAL_BLOCKS = 1200  # about how many placements lie a cell away from something


def player_for(game: "Duel", chance: "Chance") -> "Builder | Packer":
    if game.down < len(game.ORDER):
        return (Blocker if game.is_rival(game.turn) else Guard)(game, chance)
    from tetrapad.bots.builder import Builder

    return Builder(game, chance)


class Blocker(Packer):
    TRIES = (30, 200, 1400)

    def choose(self, level: int) -> "Sliced[int]":
        # No block changes the score by more than another, so levels 1 and 2 look at hardly any.
        return (yield from self._worst(effort(level, self.TRIES) if level > 2 else 3 * level - 2))[1]

    def worth(self, move: int) -> "Sliced[int]":
        return -(yield from super().worth(move))

    def _worst(self, tries: int) -> "Sliced[tuple[int, int]]":
        """The value and the move that are worst for the builder."""
        worst = (BEYOND, 0)
        stride = max(_USUAL_BLOCKS // tries, 1)
        for near in (_second_ring(self, frame=True), self.free):
            for count, move in enumerate(_covering(self, near), self.chance.below(stride)):
                if count % stride == 0 or near is self.free:
                    value = self.value_after(move)
                    if value < worst[0] and not self.splits(move):
                        worst = value, move
                    tries -= 1
                    if worst[1] and tries <= 0:
                        break
                if count % 4 == 0:
                    yield
            if worst[1]:
                break
        return worst


class Guard(Packer):
    """Builds while blocks are still to come: of the neatest moves, the one that the worst block harms least."""

    WORK = (0, 3000, 17000)

    def choose(self, level: int) -> "Sliced[int]":
        if level <= 2:
            return (yield from super().choose(level))
        self.work = effort(level, self.WORK)
        ranked = yield from self.rank(effort(level, self.FIRST_LOOK))
        best = (-BEYOND, ranked[0][1])
        threats: list[int] = []  # a block that spoils one move is likely to spoil the next
        for _, move in ranked:
            self.make(move)
            worst = (BEYOND, 0)
            for blocks in (threats, _covering(self, _second_ring(self, frame=False))):
                for block in blocks:
                    if worst[0] <= best[0] or self.work <= 0:
                        break
                    if blocks is not threats or (
                        self.kinds >> mv.kind_of(block) & 1 and overlap(self.free, block) == 4
                    ):
                        value = self.value_after(block)
                        if value < worst[0] and not self.splits(block):
                            worst = value, block
                        yield
            self.unmake(move, None)
            if self.work <= 0:
                break
            if worst[1] and worst[1] not in threats:
                threats.append(worst[1])
            if worst[0] > best[0]:
                best = worst[0], move
            yield
        return best[1]

    def worth(self, move: int) -> "Sliced[int]":
        self.make(move)
        worst = self.value()
        for block in _covering(self, _second_ring(self, frame=False)):
            value = self.value_after(block)
            if value < worst and not self.splits(block):
                worst = value
            yield
        self.unmake(move, None)
        return worst


def _second_ring(packer: Packer, frame: bool) -> "array[int]":
    """The cells that are two steps from a piece, or from the frame if asked. A piece there makes an alley."""
    first, ring = packer.near, no_rows()
    fits.mark_near(packer.free, first)
    for rank in range(1, 13) if frame else ():
        first[rank] |= 0x1FFE if rank in (1, 12) else 0x1002
    for rank in range(1, 13):
        ring[rank] = (first[rank - 1] | first[rank + 1] | first[rank] << 1 | first[rank] >> 1) & ~first[rank]
    return ring


def _covering(packer: Packer, near: "array[int]") -> "Iterator[int]":
    """The placements that cover one of these cells, with the shapes in an order drawn by lot."""
    poses = [mv.place(0, kind, turns) for kind in range(KINDS) for turns in range(TURNS[kind])]
    packer.chance.shuffle(poses)
    for pose in poses:
        for square in packer.board.spots(mv.shape_of(pose), near) if packer.kinds >> mv.kind_of(pose) & 1 else ():
            yield pose | square
