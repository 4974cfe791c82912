"""Cells as ready-made RGB565 tiles, with strokes on top that make four of them into one bevelled piece.

A cell's *look* is one integer, so that finding what changed on the board is a comparison of numbers:

    bits   20-23 and 16-19     12-15          8-11            4-7          0-3
           the outline's rim   outline's ink  inner corners   open sides   tile
"""

from array import array

from tetrapad import moves as mv
from tetrapad.pieces import CELLS, CORNER_STEPS, EDGE_STEPS, HEIGHT, WIDTH
from tetrapad_console.gfx import kernels, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from tetrapad_console.gfx.canvas import Canvas

# Tiles 1 to 6 are the pieces' colours. Tile 0 draws nothing.
BACK, DIM, EMPTY, HOME_1, HOME_2, MARKED = range(7, 13)
FLASH = 6
_FACES = theme.PIECES[1:] + (theme.BACK, 0x3C4860, 0x182238, 0x48202C, 0x443818, 0x883048)

INK_GHOST, INK_COUNTED, INK_WRONG, INK_FIXED = range(1, 5)
_INKS = (theme.TEXT, theme.GOOD, theme.BAD, theme.FRAME)

# A mark on each colour, for players who cannot tell them apart.
PATTERNS = (".X.XXX.X.", "XXX...XXX", "XXXX.XXXX", "..X.X.X..", "XXXXXXXXX")
_SMALLEST_PATTERN = 9

_LIGHT, _DARK, _GAP, _INK = range(4)
ALONE = 15  # the rim of a cell that is open on all four sides


def rim(cell: int, cells: "Container[int]") -> int:
    """Where a cell is on the edge of its shape: a bit for each open side, then one for each inner corner."""
    bits = 0
    for side in range(4):
        if cell + EDGE_STEPS[side] not in cells:
            bits |= 1 << side
    for corner, sides in enumerate((0b0011, 0b0101, 0b1010, 0b1100)):
        if not bits & sides and cell + CORNER_STEPS[corner] not in cells:
            bits |= 16 << corner
    return bits


RIMS = [bytes(rim(cell, tuple(cells)) for cell in cells) for cells in CELLS]  # by shape, then cell

_grid = array("i", bytearray(4 * 80))  # room for the looks of any one piece


def lay(looks: "array[int]", piece: int, tile: int) -> None:
    """Write a piece into a grid of looks."""
    shape, square = mv.shape_of(piece), mv.square_of(piece)
    cells, rims = CELLS[shape], RIMS[shape]
    for index in range(4):
        looks[square + cells[index]] = tile | rims[index] << 4


def outline(looks: "array[int]", piece: int, ink: int) -> None:
    """Draw a line round a piece's cells, over whatever they show."""
    shape, square = mv.shape_of(piece), mv.square_of(piece)
    cells, rims = CELLS[shape], RIMS[shape]
    for index in range(4):
        at = square + cells[index]
        looks[at] = looks[at] & 0xFFF | ink << 12 | rims[index] << 16


def outline_cell(looks: "array[int]", square: int, ink: int) -> None:
    looks[square] = looks[square] & 0xFFF | ink << 12 | ALONE << 16


class TileSet:
    """The tiles at one size.

    `sheet` holds their pixels, one tile after another. `strokes` holds the size, where the strokes start, four
    shades for each tile, and then six numbers a stroke: the look's bit that calls for it, a rectangle and a shade.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.sheet = array("H", bytearray(2 * size * size * len(_FACES)))
        shades = [0, 0, 0, 0]
        for index, face in enumerate(_FACES):
            ink = _INKS[index] if index < len(_INKS) else 0
            shades += (theme.rgb(face, 45), theme.rgb(face, -30), theme.NIGHT, ink)
            self._make_tile(index + 1, face)
        self.strokes = array("H", [size, 2 + len(shades)] + shades + _strokes(size))

    def _make_tile(self, tile: int, face: int) -> None:
        size, sheet = self.size, self.sheet
        clip = array("i", (0, 0, size, size * len(_FACES)))
        top = size * (tile - 1)
        kernels.fill(sheet, clip, 0, top, size, size, theme.rgb(face))
        if tile >= EMPTY and size >= _SMALLEST_PATTERN:
            kernels.fill(sheet, clip, 0, top, size, 1, theme.rgb(face, -45))
            kernels.fill(sheet, clip, 0, top, 1, size, theme.rgb(face, -45))
        elif tile <= len(PATTERNS) and size >= _SMALLEST_PATTERN:
            unit = (size + 3) // 7
            margin = (size - 3 * unit + 1) // 2
            shade = theme.rgb(face, -28)
            for index, mark in enumerate(PATTERNS[tile - 1]):
                if mark == "X":
                    x, y = margin + index % 3 * unit, top + margin + index // 3 * unit
                    kernels.fill(sheet, clip, x, y, unit, unit, shade)

    def grid(self, canvas: "Canvas", looks: "array[int]", columns: int, rows: int, x: int, y: int) -> None:
        kernels.tiles(canvas.strip, canvas.clip, self.sheet, self.strokes, looks, columns, rows, x, y)

    def cell(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        """One cell, bevelled all round."""
        _grid[17] = tile | ALONE << 4
        self.grid(canvas, _grid, 1, 1, x, y)
        _grid[17] = 0

    def piece(self, canvas: "Canvas", piece: int, tile: int, middle_x: int, middle_y: int) -> None:
        """A piece, centred on a point."""
        shape = mv.shape_of(piece)
        width, height = WIDTH[shape], HEIGHT[shape]
        lay(_grid, mv.with_square(piece, 17), tile)
        self.grid(canvas, _grid, width, height, middle_x - width * self.size // 2, middle_y - height * self.size // 2)
        for cell in CELLS[shape]:
            _grid[17 + cell] = 0


def _strokes(size: int) -> "list[int]":
    """The bevel first, then the dark gap between neighbours, then the outline, each painted over the last."""
    gap = 1 if size >= _SMALLEST_PATTERN else 0
    bevel = 2 if size >= 15 else 1
    strokes: list[int] = []

    def band(bit: int, inset: int, depth: int, shades: "tuple[int, ...]") -> None:
        far, reach = size - inset - depth, inset + depth
        sides = ((0, far, size, depth), (inset, 0, depth, size), (far, 0, depth, size), (0, inset, size, depth))
        corners = ((0, far), (far, far), (0, 0), (far, 0))
        for index in range(4):
            strokes.extend((bit + index,) + sides[index] + (shades[index],))
        for index in range(4):
            strokes.extend((bit + 4 + index,) + corners[index] + (reach, reach, shades[4 + index]))

    band(4, gap, bevel, (_DARK, _LIGHT, _DARK, _LIGHT, _DARK, _DARK, _LIGHT, _LIGHT))
    if gap:
        band(4, 0, gap, (_GAP,) * 8)
    band(16, 0, 2 if size >= 11 else 1, (_INK,) * 8)
    return strokes
