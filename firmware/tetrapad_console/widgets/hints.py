"""The keys that work now. If they do not all fit, they take turns beside those that are always on show."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

    Keys = tuple[tuple[str, str], ...]  # each key's icon and label
    Page = list[tuple[int, int, str, str, int]]  # x, y, icon, words and width

_FIRST_PAGE_MS = 4000
_OTHER_PAGE_MS = 2000
_GAP = 4
_MOST_ARRANGED = 4
_ALWAYS = ("key.menu", "key.skip", "key.lift", "key.feel")


class Hints(Widget):
    background = theme.PANEL

    def __init__(self, rect: "Rect", keys: "Keys" = ()) -> None:
        super().__init__(rect)
        self.band = min(self.height, 45)
        self._arranged: dict[Keys, list[Page]] = {}
        self._pages: list[Page] = [[]]
        self._page = self._age = 0
        self.show(keys)

    def show(self, keys: "Keys") -> None:
        pages = self.prepare(keys)
        if pages is not self._pages:
            self._touch_differences(self._pages[self._page], pages[0])
            self._keys, self._pages = keys, pages
            self._page = self._age = 0

    def prepare(self, keys: "Keys") -> "list[Page]":
        """Lay out some keys ahead of time, so that showing them will allocate nothing."""
        if keys not in self._arranged:
            if len(self._arranged) == _MOST_ARRANGED:
                self._arranged.clear()
            self._arranged[keys] = self._arrange(keys)
        return self._arranged[keys]

    def translate(self) -> None:
        self._arranged = {keys: self._arrange(keys) for keys in self._arranged}
        self.show(self._keys)

    def _touch_differences(self, old: "Page", new: "Page") -> None:
        for index in range(max(len(old), len(new))):
            if index >= len(old) or index >= len(new) or old[index] != new[index]:
                if index < len(old):
                    self.touch(old[index][0], 0, old[index][4], self.height)
                if index < len(new):
                    self.touch(new[index][0], 0, new[index][4], self.height)

    def _arrange(self, keys: "Keys") -> "list[Page]":
        """Keys keep their order. One that has no room even on a page of its own is left out."""
        hints: list[tuple[str, str, int]] = []
        always = 0  # a bit for each
        for icon, label in keys:
            words = say(label)
            width = BODY.width(words)
            if label == "key.find":  # it takes turns with "key.place", and the keys after it should not jump about
                width = max(width, BODY.width(say("key.place")))
            always |= (label in _ALWAYS) << len(hints)
            hints.append((icon, words, BODY.width(icon) + 1 + width))
        pages, shown = [self._page_of(hints, always)], always
        for index in range(len(hints)):
            if page := self._page_of(hints, shown | 1 << index):
                pages[-1] = page
                shown |= 1 << index
            elif page := self._page_of(hints, always | 1 << index):
                pages.append(page)
                shown = always | 1 << index
        return pages

    def _page_of(self, hints: "list[tuple[str, str, int]]", shown: int) -> "Page":
        """The hints whose bits are set in `shown`, or none if they do not all fit."""
        page = []
        x, y = 2, self.height % LINE // 2 + 2
        for index, (icon, words, width) in enumerate(hints):
            if shown >> index & 1:
                if x > 2 and x + width > self.width:
                    x, y = 2, y + LINE
                page.append((x, y, icon, words, width))
                x += width + _GAP
        return page if y < self.height else []

    def tick(self, ms: int) -> None:
        if len(self._pages) > 1:
            self._age += ms
            if self._age > (_OTHER_PAGE_MS if self._page else _FIRST_PAGE_MS):
                self._page = (self._page + 1) % len(self._pages)
                self._age = 0
                self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        left, right = canvas.clip[0], canvas.clip[0] + canvas.clip[2]
        for x, y, icon, words, width in self._pages[self._page]:
            if x < right and x + width > left:
                canvas.text(words, canvas.text(icon, x, y, theme.GOLD) + 1, y, theme.MUTED)
