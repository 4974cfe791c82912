"""The keys that work now. If they do not all fit, they take turns."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

    Keys = tuple[tuple[str, str], ...]  # each key's icon and label
    Page = list[tuple[int, int, str, str]]  # x, y, icon and words

_FIRST_PAGE_MS = 4000
_OTHER_PAGE_MS = 2000
_GAP = 5


class Hints(Widget):
    background = theme.PANEL

    def __init__(self, rect: "Rect", keys: "Keys" = ()) -> None:
        super().__init__(rect)
        self._arranged: dict[Keys, list[Page]] = {}
        self._pages: list[Page] = []
        self._page = self._age = 0
        self.show(keys)

    def show(self, keys: "Keys") -> None:
        if keys not in self._arranged:
            self._arranged[keys] = self._arrange(keys)
        if self._arranged[keys] is not self._pages:
            self._pages = self._arranged[keys]
            self._page = self._age = 0
            self.touch_all()

    def _arrange(self, keys: "Keys") -> "list[Page]":
        lines = self.height // LINE
        top = (self.height - lines * LINE) // 2 + 2
        pages: list[Page] = [[]]
        x, line = 2, 0
        for icon, label in keys:
            width = BODY.width(icon) + 1 + BODY.width(say(label))
            if x > 2 and x + width > self.width:
                x, line = 2, (line + 1) % lines
                if line == 0:
                    pages.append([])
            pages[-1].append((x, top + line * LINE, icon, say(label)))
            x += width + _GAP
        return pages

    def tick(self, ms: int) -> None:
        if len(self._pages) > 1:
            self._age += ms
            if self._age > (_OTHER_PAGE_MS if self._page else _FIRST_PAGE_MS):
                self._page = (self._page + 1) % len(self._pages)
                self._age = 0
                self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        for x, y, icon, words in self._pages[self._page]:
            canvas.text(words, canvas.text(icon, x, y, theme.GOLD) + 1, y, theme.MUTED)
