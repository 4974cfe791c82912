"""What stands at the top of a menu, and the note at its foot."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect


class Title(Widget):
    background = theme.PANEL

    def __init__(self, rect: "Rect", title: str, corner: str = "") -> None:
        super().__init__(rect)
        self.band = self.height
        self.key = title
        self.corner = corner
        self.translate()

    def translate(self) -> None:
        room = self.width - 12 - BODY.width(self.corner)
        self.title = BODY.shorten(say(self.key), room)
        self.large = LARGE.width(self.title) <= room
        self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - 17) // 2
        canvas.text(self.title, 6, y if self.large else y + 3, theme.TEXT, LARGE if self.large else BODY)
        canvas.right(self.corner, self.width - 3, y + 3, theme.MUTED)
        for seat in range(5):
            canvas.fill(seat * self.width // 5, self.height - 1, self.width // 5 + 1, 1, theme.SEATS[seat])


class Note(Widget):
    """A line or two of explanation."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.band = min(max(self.height, 1), 32)
        self.words = ""
        self.lines = [""]

    def show(self, words: str) -> None:
        self.words = words
        lines = BODY.wrap(say(words), self.width - 6)
        most = max(self.height // LINE, 1)
        if len(lines) > most:  # a message from someone's own game or file
            lines[most - 1 :] = [BODY.shorten(" ".join(lines[most - 1 : most + 1]), self.width - 6)]
        if lines != self.lines:
            self.lines = lines
            self.touch_all()

    def translate(self) -> None:
        self.show(self.words)

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - len(self.lines) * LINE) // 2 + 1
        for line in self.lines:
            if canvas.shows(y, LINE):
                canvas.centred(line, self.width // 2, y, theme.MUTED)
            y += LINE
