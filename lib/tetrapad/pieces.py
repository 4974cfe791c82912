"""The seven tetrominoes, their colours, and the 19 shapes that they make when turned.

A square is one number, `16 * rank + file`, both counted from 1. Rank 0, file 0 and everything past the board are
frame, so a square's neighbours are simply `square + step` and need no range check.
"""

LETTERS = "IJLOSTZ"  # a piece's kind is its place in this string
KINDS = 7
T = LETTERS.index("T")

RED, ORANGE, YELLOW, GREEN, BLUE, WHITE = range(1, 7)  # 0 stands for "no colour named"
COLOUR_NAMES = ("", "red", "orange", "yellow", "green", "blue", "white")

STRIDE = 16
EDGE_STEPS = (-STRIDE, -1, 1, STRIDE)
CORNER_STEPS = (-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1)

_UPRIGHT = ("X X X X", ".X .X XX", "X. X. XX", "XX XX", ".XX XX.", "XXX .X.", "XX. .XX")  # rows, from the top
_MIRRORED = "ILJOZTS"
TURNS = b"\x02\x04\x04\x01\x02\x04\x02"  # how many quarter turns of each kind look different

# By shape. Offsets are from the lower left corner of the shape's bounding box.
CELLS: "list[bytes]" = []  # the four cells, lowest and then leftmost first
WIDTH = bytearray()
HEIGHT = bytearray()
EDGES: "list[tuple[int, ...]]" = []  # cells that share an edge with the shape
AROUND: "list[tuple[int, ...]]" = []  # those, and the cells that meet it at a corner

SHAPES = bytearray(64)  # by `8 * kind + 4 * face_down + quarter_turns`


def _beside(cells: bytes, steps: "tuple[int, ...]") -> "tuple[int, ...]":
    return tuple(sorted({cell + step for cell in cells for step in steps} - set(cells)))


def _make_shapes() -> None:
    for kind, picture in enumerate(_UPRIGHT):
        rows = picture.split()
        width, height = len(rows[0]), len(rows)
        points = [(x, height - 1 - y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "X"]
        mirrored = LETTERS.index(_MIRRORED[kind])
        for turn in range(4):
            SHAPES[8 * kind + turn] = SHAPES[8 * mirrored + 4 + turn] = len(CELLS) + turn % TURNS[kind]
        for _ in range(TURNS[kind]):
            cells = bytes(sorted(STRIDE * y + x for x, y in points))
            CELLS.append(cells)
            WIDTH.append(width)
            HEIGHT.append(height)
            EDGES.append(_beside(cells, EDGE_STEPS))
            AROUND.append(_beside(cells, EDGE_STEPS + CORNER_STEPS))
            points = [(y, width - 1 - x) for x, y in points]
            width, height = height, width


_make_shapes()
