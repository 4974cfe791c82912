"""The base of all widgets."""

from tetrapad_console.gfx import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect


class Widget:
    background = theme.NIGHT
    band = 1  # strips are a multiple of this many rows, at most 45, so that a line or a cell need not be drawn twice

    def __init__(self, rect: "Rect") -> None:
        self.x, self.y, self.width, self.height = rect
        self._left = self._top = self._right = self._bottom = 0  # the part that is out of date

    def draw(self, canvas: "Canvas") -> None:
        """Draw on the background. This is called once for each strip, so it must change nothing."""

    def tick(self, ms: int) -> None:
        """`ms` milliseconds have passed."""

    def translate(self) -> None:
        """The language has changed."""

    def touch(self, x: int, y: int, width: int, height: int) -> None:
        """Have a rectangle drawn again."""
        if not self._right:
            self._left, self._top = x, y
            self._bottom = 0
        self._left = max(min(self._left, x), 0)
        self._top = max(min(self._top, y), 0)
        self._right = min(max(self._right, x + width), self.width)
        self._bottom = min(max(self._bottom, y + height), self.height)

    def touch_all(self) -> None:
        self.touch(0, 0, self.width, self.height)

    def paint(self, canvas: "Canvas") -> None:
        if self._right:
            width, height = self._right - self._left, self._bottom - self._top
            canvas.paint(self, self._left, self._top, width, height, self.background)
            self._right = 0  # only now, since painting may be cut short and started again
