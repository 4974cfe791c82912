"""Paints any rectangle of the screen through a small buffer, a strip at a time."""

from array import array

from tetrapad import native
from tetrapad_console.gfx.font import BODY, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.paint_plain import clear, fill, letters, measure
    from tetrapad_console.hal.panel import Panel
    from tetrapad_console.widgets.widget import Widget
else:
    _paint = native.load("tetrapad_console.gfx.paint")
    clear, fill, letters, measure = _paint.clear, _paint.fill, _paint.letters, _paint.measure

STRIP_PIXELS = 2048


class Canvas:
    """What a widget draws on, in its own coordinates. Whatever falls outside the current strip is left out."""

    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.strip = array("H", bytearray(2 * STRIP_PIXELS))
        # While one strip is on its way to the panel, the next is drawn in the other.
        self._other = self.strip[:] if panel.overlaps else self.strip
        self.clip = array("i", (0, 0, 0, 0))

    def paint(self, widget: "Widget", x: int, y: int, width: int, height: int, background: int) -> None:
        """Have a widget draw one of its rectangles, and send it. A negative background means that it needs none."""
        clip, panel, band = self.clip, self.panel, widget.band
        right, bottom = x + width, y + height
        while x < right and height > 0:
            clip[0] = x
            clip[2] = width = min(right - x, STRIP_PIXELS // band // band * band)
            top, most = y, STRIP_PIXELS // width // band * band
            while top < bottom:
                clip[1] = top
                clip[3] = rows = min(most, bottom - top)
                if background >= 0:
                    clear(self.strip, width * rows, background)
                widget.draw(self)
                if top == y:
                    panel.window(widget.x + x, widget.y + y, width, height)
                panel.send(self.strip, width * rows)
                self.strip, self._other = self._other, self.strip
                top += rows
            x += width

    def bar(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Send a plain rectangle straight to the screen."""
        left = width * height
        if left > 0:
            clear(self.strip, min(left, STRIP_PIXELS), colour)
            self.panel.window(x, y, width, height)
            while left > 0:
                self.panel.send(self.strip, min(left, STRIP_PIXELS))
                left -= STRIP_PIXELS
            self.strip, self._other = self._other, self.strip

    def shows(self, y: int, height: int) -> bool:
        """Whether any of these rows is in the current strip. Asking saves drawing what would be left out."""
        return y < self.clip[1] + self.clip[3] and y + height > self.clip[1]

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        fill(self.strip, self.clip, x, y, width, height, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A rectangle with rounded corners."""
        fill(self.strip, self.clip, x, y + 1, width, height - 2, colour)
        fill(self.strip, self.clip, x + 1, y, width - 2, 1, colour)
        fill(self.strip, self.clip, x + 1, y + height - 1, width - 2, 1, colour)

    def text(self, text: str, x: int, y: int, colour: int, font: Font = BODY) -> int:
        """Draw text from x onwards, and return where it ends."""
        return letters(self.strip, self.clip, font.data, text, x, y, colour, font)

    def centred(self, text: str, middle: int, y: int, colour: int, font: Font = BODY) -> None:
        letters(self.strip, self.clip, font.data, text, middle - (measure(font.data, text) - 1) // 2, y, colour, font)

    def right(self, text: str, right: int, y: int, colour: int, font: Font = BODY) -> int:
        """Draw text that ends at `right`, and return where it starts."""
        x = right - measure(font.data, text)
        letters(self.strip, self.clip, font.data, text, x, y, colour, font)
        return x
