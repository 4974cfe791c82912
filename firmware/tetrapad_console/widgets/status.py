"""The message under the board: whose turn it is, and what to do, what a move would score, or why it cannot be."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

DIGITS = ("0", "1", "2", "3", "4", "5", "6", "7", "8", "9")

_SLIMMEST_BADGE = 20
_POINTS_WIDTH = 32
_MOST_REMEMBERED = 8


class Status(Widget):
    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.band = self.height
        self.two_lines = self.height >= 2 * LINE
        self.top = (self.height - (2 if self.two_lines else 1) * LINE) // 2 + 2
        self.who = ""
        self.who_colour = 0
        self.badge = 0  # its width
        self.key = self.message = ""
        self.points: int | None = None
        self.colour = theme.TEXT
        self.line = self.width if self.two_lines else 0  # the turn clock, or else just the seat's colour
        self._lines = [""]
        self._remembered: dict[str, tuple[str, list[str]]] = {}  # looking a message up reads the flash, and allocates
        self._end = 0  # how long the words are

    def set_turn(self, who: str, colour: int) -> None:
        """Show a badge in the colour of the seat to move, or none if `who` is empty."""
        if who != self.who or colour != self.who_colour:
            self.who, self.who_colour = who, colour
            self.badge = max(BODY.width(who) + 4, _SLIMMEST_BADGE) if who else 0
            self.touch_all()

    def set_time_left(self, left: int, allowed: int) -> None:
        line = self.width * left // allowed
        if line != self.line:
            self.line = line
            self.touch(0, 0, self.width, 1)

    def show(self, message: str, colour: int = theme.TEXT, points: "int | None" = None) -> None:
        if points != self.points and (self.two_lines or abs(points or 0) > 99 or abs(self.points or 0) > 99):
            self.touch_all()
        if message != self.key or colour != self.colour:
            self._word(message)
            self.colour = colour
        elif points != self.points:
            self.touch(self.badge + self._end, 0, _POINTS_WIDTH, self.height)
        self.points = points

    def translate(self) -> None:
        self._remembered.clear()
        self._word(self.key)

    def _word(self, key: str) -> None:
        if key not in self._remembered:
            if len(self._remembered) == _MOST_REMEMBERED:
                self._remembered.clear()
            message = say(key)
            self._remembered[key] = message, BODY.wrap(message, self.width - 1) if self.two_lines else self._lines
        message, self._lines = self._remembered[key]
        if self.two_lines:
            self.touch_all()
        else:
            end = 3 + BODY.width(message)
            self.touch(0, 0, self.badge + max(end, self._end) + _POINTS_WIDTH, self.height)
            self._end = end
        self.key, self.message = key, message

    def draw(self, canvas: "Canvas") -> None:
        x, y = 3, self.top
        canvas.fill(0, 0, self.line, 1, self.who_colour if self.who else theme.PANEL)
        if self.two_lines:
            y -= LINE
            for line in self._lines:
                y += LINE
                x = canvas.text(line, 2, y, self.colour)
        else:
            if canvas.clip[0] < self.badge:
                canvas.box(0, y - 1, self.badge, 12, self.who_colour)
                canvas.centred(self.who, self.badge // 2, y, theme.NIGHT)
            x = canvas.text(self.message, x + self.badge, y, self.colour)
        points = self.points
        if points is not None:
            size = abs(points)
            if size > 99 and self.two_lines:
                x, y = -2, self.top + LINE
            x = canvas.text("+" if points > 0 else "-" if points else "", x + 4, y, self.colour)
            if size > 99:
                canvas.text(BODY.shorten(str(size), self.width - x), x, y, self.colour)
                return
            # Digit by digit, since making a string would allocate.
            if size > 9:
                x = canvas.text(DIGITS[size // 10], x, y, self.colour)
            canvas.text(DIGITS[size % 10], x, y, self.colour)
