"""A QR code on the screen, and the owner's address in words."""

from tetrapad_console import qr
from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.screens.jobs import work
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

QUIET_ZONE = 4  # modules of white round the code, as the standard asks
_LEAST_MODULE = 2  # pixels
_ROWS_A_TICK = 3
_BLACK, _WHITE = 0x0000, 0xFFFF


def read_address(console: "Console") -> "dict[str, Any]":
    """The `address` that the console was flashed with, and its `caption`."""
    return console.saves.read_json("address.json", 2)


def fits(start: bytes, rest: str, side: int) -> bool:
    return 0 < qr.size_for(start, rest) <= side // _LEAST_MODULE - 2 * QUIET_ZONE


class QrCode(Widget):
    """It is worked out between key polls, and then drawn a few rows at a time."""

    def __init__(self, rect: "Rect", start: bytes, rest: str = "") -> None:
        super().__init__(rect)
        self.size = qr.size_for(start, rest)
        self.module = min(self.width, self.height) // (self.size + 2 * QUIET_ZONE)
        self.slices = qr.encode(start, rest)
        self.rows: list[bytearray] = []
        self.shown = 0  # rows

    def busy(self) -> bool:
        return self.shown < self.size

    def tick(self, ms: int) -> None:
        if not self.rows:
            self.rows = work(self.slices) or []
        elif self.busy():
            top = (self.height - self.size * self.module) // 2 + self.shown * self.module
            self.touch(0, top, self.width, _ROWS_A_TICK * self.module)
            self.shown = min(self.shown + _ROWS_A_TICK, self.size)

    def draw(self, canvas: "Canvas") -> None:
        module, size = self.module, self.size
        left, y = (self.width - size * module) // 2, (self.height - size * module) // 2
        side = min(self.width, self.height)
        canvas.fill((self.width - side) // 2, (self.height - side) // 2, side, side, _WHITE)
        for number in range(self.shown):
            if canvas.shows(y, module):
                row = self.rows[number]
                for column in range(size):
                    if row[column] == qr.DARK:
                        canvas.fill(left + column * module, y, module, module, _BLACK)
            y += module


class Caption(Widget):
    """An address has no spaces to break at, so each line is simply filled."""

    def __init__(self, rect: "Rect", address: str) -> None:
        super().__init__(rect)
        self.lines: list[str] = []
        while len(self.lines) + 1 < self.height // LINE and BODY.width(address) > self.width - 4:
            line = BODY.shorten(address, self.width - 4)[:-3]
            self.lines.append(line)
            address = address[len(line) :]
        self.lines.append(BODY.shorten(address, self.width - 4))

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - len(self.lines) * LINE) // 2 + 2
        for line in self.lines:
            canvas.centred(line, self.width // 2, y, theme.TEXT)
            y += LINE
