"""The panel of a game against the clock."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY
from tetrapad_console.text import clock, say
from tetrapad_console.widgets.panels import Number
from tetrapad_console.widgets.status import DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.side import Side


class Clock(Number):
    """("clock",): minutes and seconds on the clock, drawn digit by digit so that it allocates nothing."""

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.seconds = side.session.elapsed // 1000
        self.step = BODY.width("0")

    def word(self) -> None:
        self.heading = say("panel.time")

    def tick(self, ms: int) -> None:
        seconds = self.side.session.elapsed // 1000
        if seconds != self.seconds:
            self.seconds = seconds
            self.touch()

    def draw(self, canvas: "Canvas") -> None:
        self.caption(canvas)
        seconds = self.seconds
        middle, y, step = self.x + self.width // 2, self.y + self.height // 2 + 1, self.step
        if seconds >= 6000:
            canvas.centred(BODY.shorten(clock(seconds), self.width), middle, y, theme.GOLD)
            return
        canvas.centred(DIGITS[seconds // 600], middle - 2 - step - step // 2, y, theme.GOLD)
        canvas.centred(DIGITS[seconds // 60 % 10], middle - 2 - step // 2, y, theme.GOLD)
        canvas.centred(":", middle, y, theme.GOLD)
        canvas.centred(DIGITS[seconds % 60 // 10], middle + 2 + step // 2, y, theme.GOLD)
        canvas.centred(DIGITS[seconds % 10], middle + 2 + step + step // 2, y, theme.GOLD)
