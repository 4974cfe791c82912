"""Paints any rectangle of the screen through one small buffer, a strip at a time."""

from array import array

from tetrapad_console.gfx import kernels
from tetrapad_console.gfx.font import BODY, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.hal.panel import Panel
    from tetrapad_console.widgets.widget import Widget

STRIP_PIXELS = 4096


class Canvas:
    """What a widget draws on, in its own coordinates. Whatever falls outside the current strip is left out."""

    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.strip = array("H", bytearray(2 * STRIP_PIXELS))
        self.clip = array("i", (0, 0, 0, 0))
        self._views: dict[int, memoryview] = {}  # by length; kept, because cutting a new one allocates

    def paint(self, widget: "Widget", x: int, y: int, width: int, height: int, background: int) -> None:
        """Have a widget draw one of its rectangles, and send it. A negative background means that it needs none."""
        if width <= 0 or height <= 0:
            return
        clip = self.clip
        clip[0] = x
        clip[2] = width
        self.panel.window(widget.x + x, widget.y + y, width, height)
        bottom = y + height
        while y < bottom:
            clip[1] = y
            clip[3] = rows = min(STRIP_PIXELS // width, bottom - y)
            if background >= 0:
                kernels.clear(self.strip, width * rows, background)
            widget.draw(self)
            self.panel.write(self.view(width * rows))
            y += rows

    def bar(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Send a plain rectangle, no larger than a strip, straight to the screen."""
        kernels.clear(self.strip, width * height, colour)
        self.panel.window(x, y, width, height)
        self.panel.write(self.view(width * height))

    def view(self, pixels: int) -> memoryview:
        view = self._views.get(pixels)
        if view is None:
            view = self._views[pixels] = memoryview(self.strip)[:pixels]
        return view

    def forget_views(self) -> None:
        self._views.clear()

    def shows(self, y: int, height: int) -> bool:
        """Whether any of these rows is in the current strip. Asking saves drawing what would be left out."""
        return y < self.clip[1] + self.clip[3] and y + height > self.clip[1]

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        kernels.fill(self.strip, self.clip, x, y, width, height, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A rectangle with rounded corners."""
        kernels.fill(self.strip, self.clip, x, y + 1, width, height - 2, colour)
        kernels.fill(self.strip, self.clip, x + 1, y, width - 2, 1, colour)
        kernels.fill(self.strip, self.clip, x + 1, y + height - 1, width - 2, 1, colour)

    def text(self, text: str, x: int, y: int, colour: int, font: Font = BODY) -> int:
        """Draw text from x onwards, and return where it ends."""
        return kernels.letters(self.strip, self.clip, font.data, text, x, y, colour)

    def centred(self, text: str, middle: int, y: int, colour: int, font: Font = BODY) -> None:
        self.text(text, middle - (font.width(text) - 1) // 2, y, colour, font)

    def right(self, text: str, right: int, y: int, colour: int, font: Font = BODY) -> int:
        """Draw text that ends at `right`, and return where it starts."""
        x = right - font.width(text)
        self.text(text, x, y, colour, font)
        return x
