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


def _turned(picture: str, turns: int) -> bytes:
    rows = picture.split()
    for _ in range(turns):
        rows = ["".join(row[x] for row in reversed(rows)) for x in range(len(rows[0]))]
    return bytes(STRIDE * y + x for y, row in enumerate(reversed(rows)) for x in range(len(row)) if row[x] == "X")


def _beside(cells: bytes, steps: "tuple[int, ...]") -> "tuple[int, ...]":
    return tuple(sorted({cell + step for cell in cells for step in steps} - set(cells)))


def _shape(kind: int, face_down: int, turns: int) -> int:
    kind = LETTERS.index(_MIRRORED[kind]) if face_down else kind
    return sum(TURNS[:kind]) + turns % TURNS[kind]


# By shape. Offsets are from the lower left corner of the shape's bounding box.
CELLS = tuple(_turned(_UPRIGHT[kind], turns) for kind in range(KINDS) for turns in range(TURNS[kind]))  # lowest first
WIDTH = bytes(max(cell % STRIDE for cell in cells) + 1 for cells in CELLS)
HEIGHT = bytes(cells[-1] // STRIDE + 1 for cells in CELLS)
EDGES = tuple(_beside(cells, EDGE_STEPS) for cells in CELLS)  # cells that share an edge with the shape
AROUND = tuple(_beside(cells, EDGE_STEPS + CORNER_STEPS) for cells in CELLS)  # those, and the cells at its corners

# By `8 * kind + 4 * face_down + quarter_turns`. No eighth kind exists, but a move has the bits for one.
SHAPES = bytes(_shape(kind % KINDS, down, turns) for kind in range(8) for down in range(2) for turns in range(4))
