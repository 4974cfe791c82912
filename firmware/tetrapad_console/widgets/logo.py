"""The console's name, built of bevelled cells, with the battery's charge in the corner."""

from array import array

from tetrapad_console.gfx import theme, tiles
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_LETTERS = {
    "t": "XXX.X..X..X..X.",
    "e": "XXXX..XX.X..XXX",
    "r": "XXXX.XXX.X.XX.X",
    "a": "XXXX.XXXXX.XX.X",
    "p": "XXXX.XXXXX..X..",
    "d": "XX.X.XX.XX.XXX.",
}
_LOW_PERCENT = 20


def _rims(picture: str) -> bytes:
    """Each cell's square and rim."""
    cells = [16 * (5 - at // 3) + at % 3 + 1 for at in range(15) if picture[at] == "X"]
    return bytes(number for cell in cells for number in (cell, tiles.rim(cell, cells)))


_NAME = tuple(_rims(_LETTERS[letter]) for letter in "tetrapad")


class Logo(Widget):
    def __init__(self, rect: "Rect", board: object = None) -> None:
        super().__init__(rect)
        self.tiles = tiles.TileSet(min((self.width - 20) // 28, (self.height - 6) // 5, 8))
        self.band = self.height // 2
        self.looks = array("i", bytearray(4 * 84))
        self.charge = -1
        if getattr(board, "BATTERY", None):
            from tetrapad_console.hal.battery import percent

            self.charge = percent(board)

    def draw(self, canvas: "Canvas") -> None:
        size, looks = self.tiles.size, self.looks
        step = 3 * size + size // 2
        x, y = (self.width - 8 * step + size // 2) // 2, (self.height - 5 * size) // 2
        for index in range(len(_NAME)):
            if -step < x - canvas.clip[0] < canvas.clip[2]:
                cells = _NAME[index]
                for at in range(0, len(cells), 2):
                    looks[cells[at]] = index % 5 + 1 | cells[at + 1] << 4
                self.tiles.grid(canvas, looks, 3, 5, x, y)
                for at in range(0, len(cells), 2):
                    looks[cells[at]] = 0
            x += step
        if self.charge >= 0:
            left = self.width - 23
            canvas.fill(left, 1, 19, 8, theme.MUTED)
            canvas.fill(left + 19, 3, 2, 4, theme.MUTED)
            canvas.fill(left + 1, 2, 17, 6, theme.NIGHT)
            canvas.fill(
                left + 2, 3, 1 + self.charge * 14 // 100, 4, theme.BAD if self.charge < _LOW_PERCENT else theme.GOOD
            )
