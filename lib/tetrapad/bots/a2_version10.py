"""How the strategy for A2 differs in version 1.0."""

from tetrapad import moves as mv
from tetrapad.bots.a2 import COUNTS, A2Player, kinds_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.games.a2_version10 import A2Version10


class Version10Player(A2Player):
    """`opened` goes on counting after the piles: 8 to split the spares, 9 to pick a group, 10 to play at home."""

    BANNED = 1
    WORK = (700, 3000, 13000)  # a step of this search takes longer

    def __init__(self, game: "A2Version10", chance: "Chance") -> None:
        super().__init__(game, chance)
        self.splits = game.choices() if game.stage == 1 else ()
        if game.stage:
            self.opened += game.stage
        spares = game.groups if game.stage > 1 else [game.aside]
        self.left += sum(mv.split(group) & COUNTS for group in spares)
        self.kinds = kinds_of(self.left)
        if game.stage == 2:
            self.pile = mv.split(game.groups[0]) & COUNTS

    def options(self, count: int) -> "Sliced[list[int]]":
        if self.opened < 8:
            return (yield from super().options(count))
        if self.opened == 9:
            return [mv.pile(1), mv.pile(2)]
        moves: list[int] = []
        if self.opened == 8:
            # Beyond the piles the search has no splits to try, and so stops.
            for seen, move in enumerate(self.splits):
                moves.insert(self.chance.below(seen + 1), move)
                del moves[count:]
                yield
            return moves
        for kind in range(7):
            if self.pile >> 3 * kind & 7:
                found = yield from self.placements(1 << kind, max(count // 3, 1))
                moves = found + moves if found else moves + [mv.discard(kind)]
        return moves

    def room(self) -> "array[int]":
        return self.half if self.opened == 10 else self.free

    def chosen(self, move: int) -> None:
        if self.opened == 10:
            self.use(mv.kind_of(move))
            return
        if self.opened == 8:
            self.pile = move & COUNTS
        elif move == mv.pile(2):
            self.pile = self.left - self.pile
        self.opened += 1
        self.turn = 0

    def use(self, kind: int) -> None:
        super().use(kind)
        if self.opened < 8 and sum(mv.group_of(self.pile)) == 1:
            self.next_pile()

    def next_pile(self) -> None:
        if self.opened == 10:
            self.pile = self.left
            self.over = not self.left
        else:
            self.pile = self.piles[self.opened] if self.opened < 7 else 0
            self.turn = 1 - self.opened % 2
            self.opened += 1
