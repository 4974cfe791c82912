"""Lays out the rectangles that make a tile of some size.

A stroke is six bytes: the bit of a look that calls for it, x, y, width, height and a shade. A table starts with the
room of three strokes, which holds the size and then the number of the first stroke of each of the thirteen tiles, of
the rims' strokes, and of the end. Its last byte says whether the grid is turned half way round.
"""

from tetrapad_console.gfx import tiles

# A mark on each colour, for players who cannot tell them apart: rectangles (x, y, width, height) in a square of 3 by 3.
PATTERNS = (
    ((0, 1, 3, 1), (1, 0, 1, 3)),
    ((0, 0, 3, 1), (0, 2, 3, 1)),
    ((0, 0, 3, 1), (0, 2, 3, 1), (0, 1, 1, 1), (2, 1, 1, 1)),
    ((2, 0, 1, 1), (1, 1, 1, 1), (0, 2, 1, 1)),
    ((0, 0, 3, 3),),
)


_FACE, _LIGHT, _DARK, _GAP, _MARK, _INK = range(6)
_ALWAYS, _BOLT = 24, 25
_SMALLEST_PATTERN = 9


def strokes_for(size: int, turned: bool) -> bytes:
    table = bytearray(18)
    table[0], table[17] = size, turned
    for tile in range(1, tiles.OUTSIDE + 1):
        table[tile] = len(table) // 6
        table.extend(bytes((_ALWAYS, 0, 0, size, size, _FACE)))
        for mark in _marks(tile, size) if size >= _SMALLEST_PATTERN else ():
            table.extend(bytes((_ALWAYS,) + mark + (_MARK,)))

    # The bolt first, then the bevel, then the dark gap between neighbours, then the outline, each over the last.
    table[14] = len(table) // 6
    table.extend(_bolt(size))
    gap = 1 if size >= _SMALLEST_PATTERN else 0
    bevel = (_DARK, _LIGHT, _DARK, _LIGHT, _DARK, _DARK, _LIGHT, _LIGHT)
    table.extend(_band(size, 4, gap, 1 + size // 15, bevel, turned))
    if gap:
        table.extend(_band(size, 4, 0, gap, (_GAP,) * 8, turned))
    table.extend(_band(size, 16, 0, 1 + (size + 9) // 20, (_INK,) * 8, turned))
    table[15] = len(table) // 6
    return bytes(table)


def _marks(tile: int, size: int) -> "list[tuple[int, int, int, int]]":
    """The grid lines of an empty cell, or a colour's pattern."""
    if tiles.EMPTY <= tile < tiles.OUTSIDE:
        return [(0, 0, size, 1), (0, 0, 1, size)]
    unit = (size + 3) // 7
    margin = (size - 3 * unit + 1) // 2
    marks = PATTERNS[tile - 1] if tile <= len(PATTERNS) else ()
    return [(margin + x * unit, margin + y * unit, width * unit, height * unit) for x, y, width, height in marks]


def _bolt(size: int) -> bytes:
    """A dark disc in the middle of the cell, with a bright head."""
    edge = 1 + size // 24
    start = (size + 1) * 3 // 10
    width = size - 2 * start
    inner = max(width - 2 * edge, 0)
    tall = (_BOLT, start + edge, start, inner, width, _GAP)
    wide = (_BOLT, start, start + edge, width, inner, _GAP)
    return bytes(tall + wide + (_BOLT, start + edge, start + edge, inner, inner, _LIGHT))


def _band(size: int, bit: int, inset: int, depth: int, shades: "tuple[int, ...]", turned: bool) -> bytes:
    """A stroke along each side, and one in each corner. On a turned grid, each answers to the opposite one's bit."""
    far, reach = size - inset - depth, inset + depth
    boxes = [(0, far, size, depth), (inset, 0, depth, size), (far, 0, depth, size), (0, inset, size, depth)]
    boxes += [(x, y, reach, reach) for y in (far, 0) for x in (0, far)]
    swap = 3 if turned else 0
    return b"".join(bytes((bit + (index ^ swap),) + box + (shades[index],)) for index, box in enumerate(boxes))
