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
        self.across = KINDS if self.height < 8 * tiles.size else 4
        self.slot = self.width // self.across
        self.slot_height = self.height if self.across == KINDS else self.height // 2
        self.band = self.slot_height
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
            canvas.fill(x + 1, y + 1, width - 2, height - 2, theme.PANEL)
        if not self.looks[kind]:
            canvas.fill(x + width // 2 - 1, middle - 1, 2, 2, theme.FAINT)
            return
        dots = min(count, 6) if count > 1 else 0
        size = 2 if width > 20 else 1
        piece = mv.place(0, kind, self.turns[kind])
        self.tiles.piece(canvas, piece, self.looks[kind], x + width // 2 - (size if dots else 0), middle)
        pitch = 2 if height < 20 else 3
        for dot in range(dots):
            canvas.fill(
                x + width - 1 - 2 * size, middle - dots * pitch // 2 + dot * pitch + 1, size, pitch - 1, theme.MUTED
            )
