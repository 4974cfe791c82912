"""The board: a bytearray of cells, with row masks beside it for questions about many cells at once.

A set of row masks is an array of 16 numbers in which bit `file` of entry `rank` stands for that square.
"""

from array import array

from tetrapad import native
from tetrapad.moves import shape_of, square_of
from tetrapad.pieces import AROUND, CELLS, EDGES, HEIGHT, STRIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tetrapad.kernels.rows_plain import take_region
else:
    take_region = native.load("tetrapad.kernels.rows").take_region

SIDE = 12
EMPTY = 0
FRAME = 255  # any other cell holds the slot, 1 to 36, of the piece that covers it
SLOTS = 37
MOST_TOUCHED = 14  # cells around an I


def no_rows() -> "array[int]":
    return array("H", bytearray(32))


# Working space, shared by all boards so that asking about a move allocates nothing.
_seen = bytearray(256)
_free = no_rows()
_region = no_rows()


def mark(rows: "array[int]", move: int) -> None:
    """Switch the four cells of a placement in `rows`: on if they were off, and off if they were on."""
    square = square_of(move)
    for cell in CELLS[shape_of(move)]:
        rows[square + cell >> 4] ^= 1 << (square + cell & 15)


def overlap(rows: "array[int]", move: int) -> int:
    """How many of a placement's four cells are in `rows`."""
    square = square_of(move)
    count = 0
    for cell in CELLS[shape_of(move)]:
        count += rows[square + cell >> 4] >> (square + cell & 15) & 1
    return count


class Board:
    def __init__(self, width: int = SIDE, height: int = SIDE, like: "Board | None" = None) -> None:
        self.width = width
        self.height = height
        self.cells: bytearray = like.cells[:] if like else bytearray(b"\xff" * 256)
        self.free: array[int] = like.free[:] if like else no_rows()
        self.slots: list[int] = like.slots[:] if like else [0] * SLOTS  # each piece's placement, with its colour
        self.empty: int = like.empty if like else width * height
        if not like:
            for rank in range(1, height + 1):
                self.free[rank] = (1 << width) - 1 << 1
                self.cells[STRIDE * rank + 1 : STRIDE * rank + 1 + width] = bytes(width)

    def copy(self) -> "Board":
        return Board(self.width, self.height, self)

    def pieces(self) -> "list[int]":
        """The placement of every piece on the board, colour included."""
        return [piece for piece in self.slots if piece]

    def piece_at(self, square: int) -> int:
        """The placement that covers a square, or 0."""
        slot = self.cells[square]
        return 0 if slot == FRAME else self.slots[slot]

    def misfit(self, move: int) -> "str | None":
        """Why a piece cannot lie there, or None if it can."""
        cells = self.cells
        square = square_of(move)
        if square >> 4 > SIDE:
            return "Off the board"
        worst = EMPTY
        for cell in CELLS[shape_of(move)]:
            worst |= cells[square + cell]
        if worst == EMPTY:
            return None
        return "Off the board" if worst == FRAME else "On another piece"

    def put(self, move: int) -> None:
        """Lay down a piece that fits."""
        slot = self.slots.index(0, 1)
        self.slots[slot] = move
        self._cover(move, slot)
        self.empty -= 4

    def remove(self, square: int) -> int:
        """Take off the piece that covers a square, and return its placement."""
        slot = self.cells[square]
        move = self.slots[slot]
        self.slots[slot] = 0
        self._cover(move, EMPTY)
        self.empty += 4
        return move

    def _cover(self, move: int, slot: int) -> None:
        square = square_of(move)
        for cell in CELLS[shape_of(move)]:
            self.cells[square + cell] = slot
        mark(self.free, move)

    def spots(self, shape: int, near: "array[int] | None" = None) -> "Iterator[int]":
        """Every square on which a shape fits; with `near`, only where it covers one of those cells."""
        a, b, c, d = CELLS[shape]
        ay, by, cy, dy = a >> 4, b >> 4, c >> 4, d >> 4
        ax, bx, cx, dx = a & 15, b & 15, c & 15, d & 15
        free = self.free
        for y in range(1, self.height + 2 - HEIGHT[shape]):
            fits = free[y + ay] >> ax & free[y + by] >> bx & free[y + cy] >> cx & free[y + dy] >> dx
            if fits and near is not None:
                fits &= near[y + ay] >> ax | near[y + by] >> bx | near[y + cy] >> cx | near[y + dy] >> dx
            square = STRIDE * y
            while fits:
                if fits & 1:
                    yield square
                fits >>= 1
                square += 1

    def beside(self, pieces: "list[int]", frame: bool = False) -> "array[int]":
        """Row masks of the empty cells that share an edge with one of `pieces`, or with the frame if asked."""
        covered = no_rows()
        for piece in pieces:
            mark(covered, piece)
        rows = no_rows()
        for y in range(1, self.height + 1):
            near = covered[y - 1] | covered[y + 1] | covered[y] << 1 | covered[y] >> 1
            if frame:
                near |= 0xFFFF if y in (1, self.height) else 2 | 1 << self.width
            rows[y] = near & self.free[y]
        return rows

    def touching(self, move: int, found: bytearray, corners: bool = True) -> int:
        """Write into `found` the slots that a piece would touch, each once and FRAME among them. Return how many."""
        cells = self.cells
        square = square_of(move)
        count = 0
        for step in (AROUND if corners else EDGES)[shape_of(move)]:
            slot = cells[square + step]
            if slot and not _seen[slot]:
                _seen[slot] = 1
                found[count] = slot
                count += 1
        for index in range(count):
            _seen[found[index]] = 0
        return count

    def regions(self) -> "Iterator[tuple[int, array[int]]]":
        """The size and row masks of each largest group of empty cells joined by shared edges."""
        free = self.free[:]
        for square in range(STRIDE, STRIDE * (self.height + 1), STRIDE):
            while free[square >> 4]:
                lowest = 1
                while not free[square >> 4] >> lowest & 1:
                    lowest += 1
                region = no_rows()
                yield take_region(free, region, square + lowest), region

    def parts(self, move: int, found: bytearray, ranks: int = 0xFFFF) -> int:
        """Find the regions that would share an edge with a piece once it was down, and return how many they are.

        `found` gets the size of each, or 0 for one that strays outside `ranks`, a mask with a bit for each rank.
        """
        for y in range(16):
            _free[y] = self.free[y]
        mark(_free, move)
        square = square_of(move)
        count = 0
        for step in EDGES[shape_of(move)]:
            if _free[square + step >> 4] >> (square + step & 15) & 1:
                found[count] = take_region(_free, _region, square + step)
                if ranks != 0xFFFF:
                    for y in range(1, SIDE + 1):
                        if _region[y] and not ranks >> y & 1:
                            found[count] = 0
                count += 1
        return count

    def penalty(self) -> int:
        return -self.empty - sum(1 for _ in self.regions())
