"""The teacher's words, and the room that they take from the board."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Layout, Rect

MOST_LINES = 3


class Teacher(Widget):
    """It stands where the top of the board would. `board` is the room that is left."""

    background = theme.PAPER

    def __init__(self, usual: "Layout") -> None:
        self.line = LINE - 2 if usual.short else LINE
        x, y, width, height = usual.board
        rect: Rect = (x, y, width, MOST_LINES * self.line + (1 if usual.short else 4))
        super().__init__(rect)
        self.board: Rect = (x, y + self.height, width, height - self.height)
        self.words = ""
        self.lines: list[str] = []

    def show(self, words: str) -> None:
        if words != self.words:
            self.words = words
            self.lines = BODY.wrap(say(words), self.width - 2)
            self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - len(self.lines) * self.line + self.line - 10) // 2
        for line in self.lines:
            canvas.centred(line, self.width // 2, y, theme.NIGHT)
            y += self.line
