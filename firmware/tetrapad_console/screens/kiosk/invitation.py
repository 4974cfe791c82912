"""The blinking line that asks a passer-by to press a key."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_BLINK_MS = 700


class Invitation(Widget):
    background = theme.PANEL

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        words = say("attract.press")
        self.font = LARGE if self.height > 2 * LINE and LARGE.width(words) < self.width else BODY
        self.words = words
        self.age = 0

    def tick(self, ms: int) -> None:
        before = self.age // _BLINK_MS
        self.age = (self.age + ms) % (2 * _BLINK_MS)
        if self.age // _BLINK_MS != before:
            self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - (15 if self.font is LARGE else 10)) // 2
        canvas.centred(self.words, self.width // 2, y, theme.TEXT if self.age // _BLINK_MS else theme.GOLD, self.font)
