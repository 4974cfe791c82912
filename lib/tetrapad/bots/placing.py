"""What the strategies share that keep a board as row masks, and find their options by weighing its cells."""

from array import array

from tetrapad import native
from tetrapad.board import no_rows
from tetrapad.bots.search import BEYOND, Searcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.chance import Chance
    from tetrapad.game import Game
    from tetrapad.hand import Hand
    from tetrapad.kernels import fits_plain as fits
else:
    fits = native.load("tetrapad.kernels.fits")

_MOST = 96


def kinds_in(hand: "Hand") -> int:
    """A bit for each kind that a hand holds."""
    return sum(1 << kind for kind in range(7) if hand.count(kind))


class Placer(Searcher):
    FIT_WORK = 25

    def __init__(self, game: "Game", chance: "Chance") -> None:
        super().__init__(game, chance)
        self.free = game.board.free
        self.near = no_rows()
        self.salt = chance.below(1 << 14)
        self._found = array("i", bytearray(4 * _MOST))

    def heaviest(
        self, room: "array[int]", near: "array[int]", kinds: int, most: int, below: int = BEYOND
    ) -> "list[int]":
        """Placements by the weights just given, heaviest first. `self.last` is the `below` that finds the next."""
        self.work -= self.FIT_WORK + most
        found, salt = self._found, self.salt
        count = fits.heaviest(room, near, min(most, _MOST) << 21 | kinds << 14 | salt, below, found)
        self.last = found[count - 1] if count else 0
        return [(found[index] ^ salt) & 0x3FFF for index in range(count)]
