"""Keeps two records of one game equal. Each console makes its own players' moves, and checks the other's."""

from array import array
from binascii import crc32
from struct import pack, unpack

from tetrapad import moves as mv
from tetrapad.game import MOST_MOVES
from tetrapad_console.link.talk import Talk
from tetrapad_console.link.wire import DIFFERENT, ILLEGAL
from tetrapad_console.session import LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.link.wire import Wire
    from tetrapad_console.session import Session

_BITS = (0xFFFFF, 0xE00FF, 0xFF, 0x1FFFFF, 0x3800)  # that a move may have besides its action, by action


class Turns(Talk):
    def __init__(self, wire: "Wire", session: "Session") -> None:
        super().__init__(wire, session)
        self.theirs = -1  # how many moves the other console has saved
        self.saved()

    def saved(self) -> None:
        """Call this after each move, once it is on the disk."""
        self.move = 0  # the other console's next move, which has been checked
        self.count = len(self.game.moves)
        self._state = crc32(array("i", [int(score) for score in self.game.scores()]), self._sum(self.count))
        self.review()

    def waits(self) -> bool:
        """Whether this console may not move."""
        return bool(self.fault) or self.session.level_of(self.game.turn) == LINK

    def _sum(self, count: int) -> int:
        return int(crc32(array("i", self.game.moves[:count])))

    def hear(self) -> None:
        self.theirs, index = self.wire.first, self.wire.second
        move, before, state = unpack("<III", self.wire.data)
        if self.theirs == self.count and state != self._state:
            self.fault = DIFFERENT
        elif self.theirs > self.count == index == len(self.game.moves):
            if before != self._sum(index):
                self.fault = DIFFERENT
            elif self.waits() and is_legal(self.game, move):
                self.move = move
            else:
                self.fault = ILLEGAL

    def tell(self, kind: int) -> None:
        """The first move that the other lacks, or else the last."""
        index = self.theirs if 0 <= self.theirs < self.count else max(self.count - 1, 0)
        move = self.game.moves[index] if self.count else 0
        self.wire.say(kind, self.number, self.count, index, pack("<III", move, self._sum(index), self._state))

    def settled(self) -> bool:
        return self.game.over and self.theirs == self.count == len(self.game.moves)


def is_legal(game: "Game", move: int) -> bool:
    """Whether a number, which may be any at all, is a legal move as a record would hold it."""
    action = mv.action_of(move)
    if action > mv.DISCARD or move & 0xFFFFFF & ~_BITS[action] or len(game.moves) >= MOST_MOVES:
        return False
    if action <= mv.LIFT and not (0 <= mv.x_of(move) < game.board.width and 0 <= mv.y_of(move) < game.board.height):
        return False
    if (action in (mv.PLACE, mv.DISCARD) and mv.kind_of(move) == 7) or (action == mv.PLACE and mv.colour_of(move) == 7):
        return False
    return not game.why_not(move) and game.canonical(move) == move
