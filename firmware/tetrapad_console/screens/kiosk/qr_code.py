"""The owner's address, as a QR code and in words. The computer that flashes the console makes the code."""

from binascii import unhexlify

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

QUIET_ZONE = 4  # modules of white round the code, as the standard asks
_BLACK, _WHITE = 0x0000, 0xFFFF


class QrCode(Widget):
    def __init__(self, rect: "Rect", rows: "list[str]") -> None:
        """Each row is hexadecimal, with a bit for each dark module, from the top bit of the first byte."""
        super().__init__(rect)
        self.rows = [unhexlify(row) for row in rows]
        self.module = min(self.width, self.height) // (len(rows) + 2 * QUIET_ZONE)

    def draw(self, canvas: "Canvas") -> None:
        module, count = self.module, len(self.rows)
        left, y = (self.width - count * module) // 2, (self.height - count * module) // 2
        side = min(self.width, self.height)
        canvas.fill((self.width - side) // 2, (self.height - side) // 2, side, side, _WHITE)
        for row in self.rows:
            if canvas.shows(y, module):
                for column in range(count):
                    if row[column >> 3] << (column & 7) & 0x80:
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
