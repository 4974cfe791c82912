"""A race: both consoles deal the same puzzle, round after round. All that is known of it is in the puzzle's tags."""

from struct import pack, unpack

from tetrapad import games
from tetrapad_console.link.talk import Talk
from tetrapad_console.session import LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from tetrapad.game import Game
    from tetrapad_console.link.wire import Wire
    from tetrapad_console.session import Session

LENGTHS = ("3", "5")
BEATEN = (1 << 30) - 1  # in place of a time
_KEPT = ("Race", "Difficulty", "Seed", "Levels", "Link", "Times", "Rounds")


def deal(tags: "Mapping[str, str]") -> "Game":
    """The round that follows those in the Rounds tag."""
    played = len(tags.get("Rounds", "").split())
    game = games.deal("puzzle", int(tags["Seed"]) ^ played << 20, {name: tags[name] for name in _KEPT if name in tags})
    game.tags["Round"] = str(played + 1)
    game.tags["Unranked"] = LINK
    return game


class Race(Talk):
    """`keep` saves the puzzle. It is called whenever a tag has changed, before the other console is told."""

    def __init__(self, wire: "Wire", session: "Session", keep: "Callable[[], object]") -> None:
        super().__init__(wire, session)
        tags = self.game.tags
        self.keep = keep
        self.player = 2 if tags["Levels"].startswith(LINK) else 1
        self.round = int(tags["Round"])
        self.times = [int(word) for word in tags.get("Times").split()]  # ours, in milliseconds
        self.winners = [int(word) for word in tags.get("Rounds").split()]
        self.pieces = self.game.hand.total() + self.down()
        self.theirs = 0  # how many pieces the other has down
        self.ready = False  # the other has come to this round
        self._known = False  # the other knows who won it
        self.review()

    def down(self) -> int:
        return sum(1 for _ in self.game.board.pieces()) - len(self.game.fixed)

    def stopped(self) -> bool:
        return len(self.times) >= self.round

    def decided(self) -> bool:
        return len(self.winners) >= self.round

    def wins(self) -> "tuple[int, int]":
        """Ours, and theirs."""
        ours = self.winners.count(self.player)
        return ours, len(self.winners) - ours

    def over(self) -> bool:
        return 2 * max(self.wins()) > int(self.game.tags["Race"])

    def moved(self) -> None:
        if self.stopped():  # the other's time came while the last piece was landing
            return
        if self.game.over:
            self._stop()
        self.keep()
        self.review()

    def _stop(self) -> None:
        self.times.append(max(self.session.elapsed, 1) if self.game.over else BEATEN)
        self.game.tags["Times"] = " ".join([str(time) for time in self.times])

    def hear(self) -> None:
        ahead = self.wire.first - self.round
        time, before, decided = unpack("<III", self.wire.data)
        self.ready = ahead == 0
        self._known = decided >= self.round
        if self.ready:
            self.theirs = min(self.wire.second, self.pieces)
        time = time if self.ready else before if ahead == 1 else 0
        if time and not self.decided():
            if not self.stopped():
                self._stop()
            # If both have filled it, the clocks decide. Player 1 wins a dead heat.
            other = 3 - self.player
            self.winners.append(min((self.times[-1], self.player), (time, other))[1])
            self.game.tags["Rounds"] = " ".join([str(winner) for winner in self.winners])
            self.keep()

    def tell(self, kind: int) -> None:
        before, time = ([0] + self.times + [0])[self.round - 1 : self.round + 1]
        self.wire.say(kind, self.number, self.round, self.down(), pack("<III", time, before, len(self.winners)))

    def settled(self) -> bool:
        return self._known and self.over()
