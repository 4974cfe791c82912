"""The flat shapes of a set, which the laser, the 3D printer and the paper all start from. y runs upwards."""

from collections.abc import Iterable
from dataclasses import dataclass

from manifold3d import CrossSection, JoinType, OpType

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.notation import FILES, read_move
from tetrapad.pieces import BLUE, CELLS, RED, WHITE
from tetrapad_console.gfx.strokes import PATTERNS
from tetrapad_tools.making.lettering import lettering

SPACING = 2.0  # between neighbours on a sheet
GRID_LINE = 0.5
# As shares of a cell.
RIM = 0.6
PATTERN_DOT = 0.14
LETTER_SIZE = 0.36


@dataclass(frozen=True)
class Part:
    outline: CrossSection
    marks: CrossSection  # engraved, sunk or printed on its face
    colour: int = 0

    def moved(self, x: float, y: float) -> "Part":
        return Part(self.outline.translate((x, y)), self.marks.translate((x, y)), self.colour)


def rectangle(x: float, y: float, width: float, height: float) -> CrossSection:
    return CrossSection.square((width, height)).translate((x, y))


def union(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add).simplify()


def grown(shape: CrossSection, by: float) -> CrossSection:
    """A shape with every edge moved outwards, or inwards if `by` is negative. Corners stay square."""
    return shape.offset(by, JoinType.Miter).simplify()


def piece(placement: int, cell: float, gap: float = 0) -> Part:
    """A piece where it lies on a board whose corner is at the origin. Two neighbours are `gap` apart."""
    squares = [mv.square_of(placement) + offset for offset in CELLS[mv.shape_of(placement)]]
    corners = [(mv.x_of(square), mv.y_of(square)) for square in squares]
    # Joined at whole numbers and scaled afterwards, so that no rounding can leave a crack between cells.
    outline = union(rectangle(x, y, 1, 1) for x, y in corners)
    colour = mv.colour_of(placement)
    marks = union(_pattern(colour).translate((x + 0.5, y + 0.5)) for x, y in corners)
    return Part(grown(outline.scale((cell, cell)), -gap / 2), marks.scale((cell, cell)), colour)


def _pattern(colour: int) -> CrossSection:
    """The mark that the console shows on a colour, for a cell of size 1 centred on the origin."""
    boxes = PATTERNS[colour - 1] if RED <= colour <= BLUE else ()
    shape = union(rectangle(x - 1.5, 1.5 - y - height, width, height) for x, y, width, height in boxes)
    # Dots that met only at a corner would not make a watertight solid.
    return grown(shape, 0.08).scale((PATTERN_DOT, PATTERN_DOT))


def rows_of_pieces(cell: float, gap: float = 0) -> list[list[Part]]:
    """All 36 pieces, in rows at most twelve cells long: a row for each colour, then the I's and the white T."""

    def part(pose: str, colour: int) -> Part:
        return piece(mv.with_colour(read_move("a1" + pose), colour), cell, gap)

    colours = range(RED, BLUE + 1)
    rows = [[part(pose, colour) for pose in ("J0", "L0", "O0", "S1", "T1", "Z1")] for colour in colours]
    rest = [*(part("I1", colour) for colour in colours), part("T0", WHITE)]
    return [*rows, rest[:3], rest[3:]]


def lay_out(rows: Iterable[Iterable[Part]]) -> list[Part]:
    """Rows of parts set out apart, the first on top, with the lower left corner of the whole at the origin."""
    laid = []
    y = 0.0
    for row in reversed(list(rows)):
        x = height = 0.0
        for part in row:
            left, bottom, right, top = part.outline.bounds()
            laid.append(part.moved(x - left, y - bottom))
            x += right - left + SPACING
            height = max(height, top - bottom)
        y += height + SPACING
    return laid


def base(cell: float) -> Part:
    """The floor of the tray, with its grid."""
    side, rim = SIDE * cell, RIM * cell
    starts = [line * cell - GRID_LINE / 2 for line in range(1, SIDE)]
    grid = union(rectangle(start, 0, GRID_LINE, side) + rectangle(0, start, side, GRID_LINE) for start in starts)
    return Part(rectangle(-rim, -rim, side + 2 * rim, side + 2 * rim), grid)


def frame(cell: float, gap: float = 0) -> Part:
    """The wall that goes round the base, with the names of the files and ranks."""
    side, middle = SIDE * cell, -RIM * cell / 2
    names = []
    for index, file in enumerate(FILES):
        along = (index + 0.5) * cell
        names.append(lettering(file, LETTER_SIZE * cell).translate((along, middle)))
        names.append(lettering(str(index + 1), LETTER_SIZE * cell).translate((middle, along)))
    return Part(base(cell).outline - grown(rectangle(0, 0, side, side), gap / 2), union(names))
