"""The board and its frame. It remembers what each cell shows, and sends only the cells that change."""

from array import array

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad_console.gfx import kernels, theme, tiles
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

LARGEST_CELL = 24  # keeps the tiles within one 16 KB block of memory
_SQUARES = 16 * (SIDE + 1)
_NO_BACKGROUND = -1


def tile_of(game: "Game", piece: int) -> int:
    return tiles.BACK if mv.face_of(piece) and game.hides_backs else mv.colour_of(piece)


class BoardView(Widget):
    """Change `base` for what lasts and `wanted` for what lasts one frame, such as the ghost. Then call `commit`."""

    def __init__(self, rect: "Rect", columns: int, rows: int, largest: int = LARGEST_CELL) -> None:
        super().__init__(rect)
        self.columns = columns
        self.rows = rows
        self.cell = min((self.width - 2) // columns, (self.height - 2) // rows, largest)
        self.tiles = tiles.TileSet(self.cell)
        self.left = (self.width - columns * self.cell) // 2
        self.top = (self.height - rows * self.cell) // 2
        self.base = array("i", bytearray(4 * _SQUARES))
        self.wanted = self.base[:]
        self._shown = self.base[:]
        self._spans = bytearray(SIDE + 1)
        self._frame = theme.FRAME
        self._frame_changed = False
        self._cells_only = False
        if self.left <= 3 and self.top <= 3:
            self.background = _NO_BACKGROUND

    def clear(self, homes: "tuple[int, ...]" = ()) -> None:
        """Empty the board, and tint the ranks that are each seat's home."""
        for rank in range(1, self.rows + 1):
            tile = tiles.EMPTY
            for seat, ranks in enumerate(homes):
                if ranks >> rank & 1:
                    tile = tiles.HOME_1 + seat
            self.base[16 * rank + 1 : 16 * rank + 1 + self.columns] = array("i", [tile] * self.columns)

    def load(self, game: "Game", pieces: "list[int]") -> None:
        self.clear(game.homes)
        for piece in pieces:
            tiles.lay(self.base, piece, tile_of(game, piece))
            if piece in game.fixed:
                tiles.outline(self.base, piece, tiles.INK_FIXED)
        self.wanted[:] = self.base

    def light_frame(self, lit: bool) -> None:
        colour = theme.GOOD if lit else theme.FRAME
        if colour != self._frame:
            self._frame = colour
            self._frame_changed = True

    def commit(self) -> None:
        kernels.commit(self.base, self.wanted, self._shown, self._spans)

    def paint(self, canvas: "Canvas") -> None:
        cell, spans = self.cell, self._spans
        all_of_it = self._right  # this widget is touched whole or not at all
        Widget.paint(self, canvas)
        self._cells_only = True
        for rank in range(1, self.rows + 1):
            if spans[rank]:
                first, last = spans[rank] & 15, spans[rank] >> 4
                spans[rank] = 0
                if not all_of_it:
                    x, y = self.left + (first - 1) * cell, self.top + (self.rows - rank) * cell
                    canvas.paint(self, x, y, (last - first + 1) * cell, cell, _NO_BACKGROUND)
        self._cells_only = False
        if self._frame_changed and not all_of_it:
            self._paint_frame(canvas)
        self._frame_changed = False

    def _paint_frame(self, canvas: "Canvas") -> None:
        left, top = max(self.left - 3, 0), max(self.top - 3, 0)
        inside_right, inside_bottom = self.left + self.columns * self.cell, self.top + self.rows * self.cell
        right, bottom = min(inside_right + 3, self.width), min(inside_bottom + 3, self.height)
        canvas.bar(self.x + left, self.y + top, right - left, self.top - top, self._frame)
        canvas.bar(self.x + left, self.y + inside_bottom, right - left, bottom - inside_bottom, self._frame)
        canvas.bar(self.x + left, self.y + self.top, self.left - left, inside_bottom - self.top, self._frame)
        canvas.bar(
            self.x + inside_right, self.y + self.top, right - inside_right, inside_bottom - self.top, self._frame
        )

    def draw(self, canvas: "Canvas") -> None:
        if not self._cells_only:
            width, height = self.columns * self.cell, self.rows * self.cell
            canvas.fill(self.left - 3, self.top - 3, width + 6, 3, self._frame)
            canvas.fill(self.left - 3, self.top + height, width + 6, 3, self._frame)
            canvas.fill(self.left - 3, self.top, 3, height, self._frame)
            canvas.fill(self.left + width, self.top, 3, height, self._frame)
        self.tiles.grid(canvas, self._shown, self.columns, self.rows, self.left, self.top)
