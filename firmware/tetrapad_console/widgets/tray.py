"""The pieces in hand: one place for each kind, with a dot for each spare."""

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


class Tray(Widget):
    def __init__(self, rect: "Rect", tiles: "TileSet") -> None:
        super().__init__(rect)
        self.tiles = tiles
        self.slot = self.width // KINDS
        self.turns = _LYING if self.slot > 4 * tiles.size + 5 else _STANDING
        self.looks = bytearray(KINDS)  # the tile that each kind is drawn with, or 0
        self.counts = bytearray(KINDS)
        self.selected = NOTHING

    def set(self, kind: int, tile: int, count: int) -> None:
        if tile != self.looks[kind] or count != self.counts[kind]:
            self.looks[kind], self.counts[kind] = tile, count
            self._touch_slot(kind)

    def select(self, kind: int) -> None:
        if kind != self.selected:
            self._touch_slot(self.selected)
            self._touch_slot(kind)
            self.selected = kind

    def _touch_slot(self, kind: int) -> None:
        if kind != NOTHING:
            self.touch(kind * self.slot, 0, self.slot, self.height)

    def draw(self, canvas: "Canvas") -> None:
        slot, middle = self.slot, self.height // 2
        for kind in range(canvas.clip[0] // slot, min((canvas.clip[0] + canvas.clip[2] - 1) // slot + 1, KINDS)):
            x, count = kind * slot, self.counts[kind]
            if kind == self.selected:
                canvas.box(x, 0, slot, self.height, theme.GOLD)
                canvas.fill(x + 1, 1, slot - 2, self.height - 2, theme.PANEL)
            if not self.looks[kind]:
                canvas.fill(x + slot // 2 - 1, middle - 1, 2, 2, theme.FAINT)
                continue
            dots = min(count, 6) if count > 1 else 0
            piece = mv.place(0, kind, self.turns[kind])
            self.tiles.piece(canvas, piece, self.looks[kind], x + slot // 2 - (1 if dots else 0), middle)
            wide = 2 if self.turns is _LYING else 1
            pitch = 2 if self.height < 20 else 3
            for dot in range(dots):
                y = middle + dots * pitch // 2 - (dot + 1) * pitch + 1
                canvas.fill(x + slot - 1 - 2 * wide + wide // 2, y, wide, pitch - 1, theme.TEXT)
