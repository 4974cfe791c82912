"""The pieces in hand: one place for each kind, with a number if there are several."""

from tetrapad import moves as mv
from tetrapad.pieces import KINDS
from tetrapad_console.gfx import theme
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.gfx.tiles import TileSet
    from tetrapad_console.layout import Rect

NOTHING = -1
_LYING = b"\x01\x01\x03\x00\x00\x00\x00"  # quarter turns that make each kind two cells high, or less
_STANDING = b"\x00\x00\x00\x00\x01\x01\x01"  # ...or two cells wide
# The font is too large here. A digit is a block of 3x5 with two rectangles cut out: x, y, width and height of each.
_CUTS = b"11131113 00152015 01211321 01210321 10120322 11210321 11211311 01240124 11111311 11110321"


class Tray(Widget):
    def __init__(self, rect: "Rect", tiles: "TileSet") -> None:
        super().__init__(rect)
        self.tiles = tiles
        self.across = KINDS if self.height < 8 * tiles.size else 4
        self.slot = self.width // self.across
        self.slot_height = self.height if self.across == KINDS else self.height // 2
        self.band = self.slot_height
        self.turns = _LYING if self.slot > 4 * tiles.size + 5 else _STANDING
        self.pieces = [0] * KINDS  # how each kind lies
        self.looks = bytearray(KINDS)  # the tile that each kind is drawn with, or 0
        self.counts = bytearray(KINDS)
        self.selected = NOTHING

    def set(self, kind: int, tile: int, count: int, face: int = mv.FACE_UP) -> None:
        piece = mv.place(0, kind, self.turns[kind], face)
        if tile != self.looks[kind] or count != self.counts[kind] or piece != self.pieces[kind]:
            self.looks[kind], self.counts[kind], self.pieces[kind] = tile, count, piece
            self._touch_slot(kind)

    def select(self, kind: int) -> None:
        if kind != self.selected:
            self._touch_slot(self.selected)
            self._touch_slot(kind)
            self.selected = kind

    def _touch_slot(self, kind: int) -> None:
        if kind != NOTHING:
            self.touch(
                kind % self.across * self.slot, kind // self.across * self.slot_height, self.slot, self.slot_height
            )

    def draw(self, canvas: "Canvas") -> None:
        for kind in range(KINDS):
            x, y = kind % self.across * self.slot, kind // self.across * self.slot_height
            if canvas.clip[0] - self.slot < x < canvas.clip[0] + canvas.clip[2]:
                self._draw_slot(canvas, kind, x, y)

    def _draw_slot(self, canvas: "Canvas", kind: int, x: int, y: int) -> None:
        width, height, count = self.slot, self.slot_height, self.counts[kind]
        middle = y + height // 2
        if kind == self.selected:
            canvas.box(x, y, width, height, theme.GOLD)
            canvas.fill(x + 1, y + 1, width - 2, height - 2, theme.NIGHT)
        if not self.looks[kind]:
            canvas.fill(x + width // 2 - 1, middle - 1, 2, 2, theme.FAINT)
            return
        centre = x + width // 2
        if count > 1 and height < 20:  # make room for the number, beside the piece or under it
            centre -= 4
        elif count > 1 and kind:
            middle -= height // 7
        self.tiles.piece(canvas, self.pieces[kind], self.looks[kind], centre, middle)
        size = 2 if width > 20 else 1
        x, y = x + width - 1, y + height - 5 * size - (2 if height < 20 else 1)
        count = count if count > 1 else 0
        while count:
            x -= 4 * size
            canvas.fill(x, y, 3 * size, 5 * size, theme.TEXT if kind == self.selected else theme.MUTED)
            for at in range(count % 10 * 9, count % 10 * 9 + 8, 4):
                left, top = x + _CUTS[at] % 16 * size, y + _CUTS[at + 1] % 16 * size
                canvas.fill(left, top, _CUTS[at + 2] % 16 * size, _CUTS[at + 3] % 16 * size, theme.NIGHT)
            count //= 10
