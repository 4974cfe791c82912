"""The attract loop. Its pages are numbered, and each knows its number, so the loop itself keeps no state."""

from tetrapad_console import scores
from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LARGE, LINE
from tetrapad_console.screens.fair import stand
from tetrapad_console.screens.screen import Screen
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

PAGES = 5
_TITLE_MS = 5000
_BEST_MS = 8000
_ADDRESS_MS = 15_000  # long enough to get a phone out
_BLINK_MS = 700
_LAPS = 27_720  # any number of games or tables up to 12 divides it, so none is skipped when the count starts again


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


class Card(Screen):
    """A page that stands still for a while."""

    unattended = True

    def __init__(self, console: "Console", number: int, widgets: "list[Widget]", ms: int) -> None:
        super().__init__(console)
        self.number = number
        self.widgets = widgets
        self.left = ms

    def key(self, event: int) -> None:
        self.console.go()

    def tick(self, ms: int) -> None:
        super().tick(ms)
        self.left -= ms
        if self.left <= 0:
            turn_over(self.console, self.number)


def turn_over(console: "Console", number: int) -> None:
    console.go_large(lambda: page(console, (number + 1) % (PAGES * _LAPS)), __name__)


def page(console: "Console", number: int) -> Screen:
    """The page with this number, or the next that has something to show."""
    while True:
        lap, kind = divmod(number, PAGES)
        screen = (_title, _playing, _best, _solving, _address)[kind](console, number, lap)
        if screen:
            return screen
        number += 1


def _title(console: "Console", number: int, lap: int) -> "Screen | None":
    from tetrapad_console.screens.fair.poster import Poster
    from tetrapad_console.widgets.logo import Logo

    layout = console.layout
    logo, foot = layout.logo[3], 29 if layout.short else 44
    widgets = [
        Logo(layout.logo),
        Poster((0, logo, layout.width, layout.height - logo - foot)),
        Invitation((0, layout.height - foot, layout.width, foot)),
    ]
    return Card(console, number, widgets, _TITLE_MS)


def _playing(console: "Console", number: int, lap: int) -> "Screen | None":
    from tetrapad_console.screens.fair.demo import playing

    entries = [entry for entry in stand.offers(console) if entry.most > 1]
    return playing(console, number, entries[lap % len(entries)]) if entries else None


def _solving(console: "Console", number: int, lap: int) -> "Screen | None":
    from tetrapad_console.screens.fair.demo import solving

    return solving(console, number, lap)


def _best(console: "Console", number: int, lap: int) -> "Screen | None":
    from tetrapad_console.screens.scoring.board import widgets_for

    def ranked(name: str) -> bool:
        table = scores.read(console, name)
        return bool(table and table["best"])

    names = [name for name in scores.names(console, scores.event_now(console)) if ranked(name)]
    table = scores.read(console, names[lap % len(names)]) if names else None
    if not table:
        return None
    title, board = widgets_for(console.layout, table)
    return Card(console, number, [title, board, Invitation(console.layout.footer)], _BEST_MS)


def _address(console: "Console", number: int, lap: int) -> "Screen | None":
    from tetrapad_console.screens.fair.qr_code import FILE, Caption, QrCode

    layout = console.layout
    stored = scores.load(console, FILE)
    if not stored.get("rows"):
        return None
    if layout.short:
        side = layout.height
        code, beside = (0, 0, side, side), (side, 0, layout.width - side, side)
    else:
        side = layout.height - 2 * LINE - 2
        code, beside = (0, 0, layout.width, side), (0, side, layout.width, 2 * LINE + 2)
    x, y, width, height = beside
    widgets = [
        QrCode(code, stored["rows"]),
        Caption((x, y, width, height - 15), stored["caption"]),
        Invitation((x, y + height - 15, width, 15)),
    ]
    return Card(console, number, widgets, _ADDRESS_MS)
