"""The message under the board: whose turn it is, and what to do, what a move would score, or why it cannot be."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_BADGE = 20
_SIGNED = tuple(f"+{points}" if points > 0 else str(points) for points in range(-20, 21))


class Status(Widget):
    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.two_lines = self.height >= 2 * LINE
        self.top = (self.height - (2 if self.two_lines else 1) * LINE) // 2 + 2
        self.who = ""
        self.who_colour = 0
        self.message = ""
        self.points = ""
        self.colour = theme.TEXT
        self._wrapped: dict[str, list[str]] = {}
        self.line = self.width if self.two_lines else 0  # the turn clock, or else just the seat's colour
        self._reach = 0  # how far right the words go

    def set_turn(self, who: str, colour: int) -> None:
        """Show a badge in the colour of the seat to move, or none if `who` is empty."""
        if who != self.who or colour != self.who_colour:
            self.who, self.who_colour = who, colour
            self.touch_all()

    def set_time_left(self, left: int, allowed: int) -> None:
        line = self.width * left // allowed
        if line != self.line:
            self.line = line
            self.touch(0, 0, self.width, 1)

    def show(self, message: str, colour: int = theme.TEXT, points: "int | None" = None) -> None:
        message = say(message)
        signed = "" if points is None else _SIGNED[points + 20] if -20 <= points <= 20 else str(points)
        if message == self.message and signed == self.points and colour == self.colour:
            return
        self.message, self.points, self.colour = message, signed, colour
        if self.two_lines:
            self.touch_all()
        else:
            reach = _BADGE + 8 + BODY.width(message) + BODY.width(signed)
            # Rounded up, so that there are few sizes of strip for the canvas to keep.
            self.touch(0, 0, max(reach, self._reach) + 31 & ~31, self.height)
            self._reach = reach

    def draw(self, canvas: "Canvas") -> None:
        x, y = 3, self.top
        canvas.fill(0, 0, self.line, 1, self.who_colour if self.who else theme.PANEL)
        if self.two_lines:
            x = self._draw_wrapped(canvas)
            y += LINE * (len(self._wrapped[self.message]) - 1)
        else:
            if self.who:
                canvas.box(0, y - 1, _BADGE, 12, self.who_colour)
                canvas.centred(self.who, _BADGE // 2, y, theme.NIGHT)
                x += _BADGE
            x = canvas.text(self.message, x, y, self.colour)
        if self.points:
            canvas.text(self.points, x + 4, y, self.colour)

    def _draw_wrapped(self, canvas: "Canvas") -> int:
        if self.message not in self._wrapped:
            self._wrapped[self.message] = BODY.wrap(self.message, self.width - 1)
        x, y = 0, self.top
        for line in self._wrapped[self.message]:
            x = canvas.text(line, 2, y, self.colour)
            y += LINE
        return x
