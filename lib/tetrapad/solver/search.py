"""Depth-first search for the shapes that fill some boards. Which piece makes each shape is settled afterwards."""

from tetrapad import moves as mv
from tetrapad import native
from tetrapad.board import mark
from tetrapad.pieces import CELLS, KINDS, LETTERS, SHAPES, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from tetrapad.board import Board
    from tetrapad.hand import Hand
    from tetrapad.solver import fits_plain as fits
else:
    fits = native.load("tetrapad.solver.fits")

J, L = LETTERS.index("J"), LETTERS.index("L")
_ITSELF = bytes(range(KINDS))
_MIRRORED = bytes(LETTERS.index(letter) for letter in "ILJOZTS")
_FULL = 255
_ANY_RANK = 1 << 20


def placement(square: int, rank: int) -> int:
    """The face-up move for a way to cover a square. A rank ends in a kind, its turns, and which cell lies there."""
    kind, turns = rank >> 4 & 7, rank >> 2 & 3
    return kind << 11 | turns << 8 | square - CELLS[SHAPES[8 * kind + turns]][rank & 3]


class Position:
    """Boards to fill and the pieces to do it with. Nothing here changes them.

    A *shape* is a move that says only which cells are covered: face up, with no colour, and with its board counted
    from 0.
    """

    def __init__(
        self, boards: "list[Board]", hand: "Hand", faces: "tuple[int, ...]" = (mv.FACE_UP,), apart: bool = False
    ) -> None:
        self.boards = boards
        self.hand = hand
        self.faces = faces
        self.apart = apart  # no two pieces of one colour may share an edge
        self.needed = sum(board.empty for board in boards) // 4
        self.spare = hand.total() - self.needed
        self.twins = _MIRRORED if len(faces) > 1 else _ITSELF  # kinds whose shapes come from the same pieces

    def stock(self) -> bytearray:
        """How many shapes of each kind the hand can make."""
        stock = bytearray(KINDS)
        for kind in range(KINDS):
            source = kind if mv.FACE_UP in self.faces else _MIRRORED[kind]
            stock[kind] = self.hand.count(source) + (self.twins[kind] != kind and self.hand.count(self.twins[kind]))
        return stock

    def move_for(self, shape: int, face: int) -> int:
        """The move that makes a shape with a piece that lies on `face`."""
        move = mv.with_board(shape, mv.board_of(shape) + 1 if len(self.boards) > 1 else 0)
        # A mirrored piece's face-down turns are numbered as its twin's face-up turns are.
        return move ^ (mv.kind_of(shape) ^ _MIRRORED[mv.kind_of(shape)]) << 11 | face if face else move

    def moves_for(self, shapes: "list[int]") -> "list[int]":
        """Moves that make these shapes, each on the first face that the hand still allows."""
        left = [self.hand.count(kind) for kind in range(KINDS)]
        moves = []
        for shape in shapes:
            move = self.move_for(shape, self.faces[0])
            if not left[mv.kind_of(move)]:
                move = self.move_for(shape, self.faces[1])
            left[mv.kind_of(move)] -= 1
            moves.append(move)
        return moves

    def allows(self, shape: int) -> bool:
        """Whether the colours already down leave a piece that could make this shape."""
        if not self.apart:
            return True
        from tetrapad.solver.colouring import choices

        return bool(choices(self, shape))

    def fit(self, free: "array[int]", number: int, square: int, stock: bytearray, salt: int = 1) -> int:
        """The first shape to try on a square of a board, or 0 if nothing in `stock` can cover it."""
        rank = _ANY_RANK
        while rank := fits.next_fit(free, square, stock, salt, rank):
            if self.allows(placement(square, rank) | number << 17):
                return placement(square, rank) | number << 17
        return 0


def explore(position: Position, trail: "list[int]", start: int = 0, salt: int = 1) -> "Iterator[bool]":
    """Try every way to fill the boards. After each step `trail` holds the shapes down, and it yields whether they do.

    `start`, a rank, and `salt`, an odd number below 256, change only the order.
    """
    frees = [board.free[:] for board in position.boards]
    stock, twins, apart, exact = position.stock(), position.twins, position.apart, not position.spare
    shared = twins[J] == L
    choices: list[int] = []  # for each shape in the trail: its rank, and the square that it was chosen to cover
    found = bytearray(3)
    while position.spare >= 0:
        least, tees, odd, number, square = _FULL, 0, 0, 0, 0
        for index in range(len(frees)):
            size = fits.survey(frees[index], start, found)
            tees += found[1]
            odd += found[2]
            if size < least:
                least, number, square = size, index, found[0]
        yield least == _FULL

        # `obstacles` explains these two colouring arguments.
        hopeless = least == 0 or least == _FULL or tees > stock[T]
        if exact and not hopeless:
            hopeless = bool((stock[T] - tees if stock[T] else odd + stock[J] + (0 if shared else stock[L])) & 1)
        rank = 0 if hopeless else _ANY_RANK
        while True:
            if rank:
                rank = fits.next_fit(frees[number], square, stock, salt, rank)
            if rank:
                shape = placement(square, rank) | number << 17
                if not apart or position.allows(shape):
                    break
            elif trail:
                shape, choice = trail.pop(), choices.pop()
                number, rank, square = shape >> 17, choice >> 8, choice & 255
                kind = rank >> 4 & 7
                stock[kind] = stock[twins[kind]] = stock[kind] + 1
                mark(frees[number], shape)
            else:
                return
        kind = rank >> 4 & 7
        stock[kind] = stock[twins[kind]] = stock[kind] - 1
        mark(frees[number], shape)
        trail.append(shape)
        choices.append(rank << 8 | square)
