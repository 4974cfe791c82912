"""What stands at the top of a menu, and the note at its foot."""

from array import array

from tetrapad_console.gfx import theme, tiles
from tetrapad_console.gfx.font import BODY, LARGE, LINE
from tetrapad_console.text import say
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


class Title(Widget):
    background = theme.PANEL

    def __init__(self, rect: "Rect", title: str, corner: str = "") -> None:
        super().__init__(rect)
        self.title = say(title)
        self.corner = corner

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - 17) // 2
        fits = LARGE.width(self.title) <= self.width - 12 - BODY.width(self.corner)
        canvas.text(self.title, 6, y if fits else y + 3, theme.TEXT, LARGE if fits else BODY)
        canvas.right(self.corner, self.width - 3, y + 3, theme.MUTED)
        for colour in range(5):
            stripe = theme.rgb(theme.PIECES[colour + 1])
            canvas.fill(colour * self.width // 5, self.height - 1, self.width // 5 + 1, 1, stripe)


class Logo(Widget):
    """The console's name, built of bevelled cells."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.tiles = tiles.TileSet(min((self.width - 20) // 28, (self.height - 6) // 5, 8))
        self.letters = []
        for index, letter in enumerate("tetrapad"):
            cells = [16 * (5 - at // 3) + at % 3 + 1 for at in range(15) if _LETTERS[letter][at] == "X"]
            looks = array("i", bytearray(4 * 84))
            for cell in cells:
                looks[cell] = index % 5 + 1 | tiles.rim(cell, cells) << 4
            self.letters.append(looks)

    def draw(self, canvas: "Canvas") -> None:
        size = self.tiles.size
        step = 3 * size + size // 2
        x, y = (self.width - 8 * step + size // 2) // 2, (self.height - 5 * size) // 2
        for looks in self.letters:
            self.tiles.grid(canvas, looks, 3, 5, x, y)
            x += step


class Note(Widget):
    """A line or two of explanation."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.lines = [""]

    def show(self, words: str) -> None:
        lines = BODY.wrap(say(words), self.width - 6)
        if lines != self.lines:
            self.lines = lines
            self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - len(self.lines) * LINE) // 2 + 1
        for line in self.lines:
            canvas.centred(line, self.width // 2, y, theme.MUTED)
            y += LINE
