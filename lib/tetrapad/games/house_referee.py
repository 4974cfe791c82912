"""Where house rules let a piece go, and what it scores there."""

from tetrapad import moves as mv
from tetrapad.board import FRAME, MOST_TOUCHED, mark, no_rows, overlap
from tetrapad.games.house_parts import SCORES
from tetrapad.pieces import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.board import Board

MUST = {
    "piece": "Must touch a piece",
    "own": "Must touch your colour",
    "rival": "Must touch a rival",
    "frame": "Must touch the frame",
    "corner": "Needs a corner of your colour",
}
NEVER = {
    "piece": "May not touch a piece",
    "own": "May not touch your colour",
    "rival": "May not touch a rival",
    "frame": "May not touch the frame",
}

_found = bytearray(MOST_TOUCHED)
_MIDDLE = no_rows()  # e5 to h8
for _rank in range(5, 9):
    _MIDDLE[_rank] = 0b1111 << 5


class Referee:
    """It keeps nothing about a position, so all copies of a game share one."""

    def __init__(self, parts: "dict[str, str]") -> None:
        self.must, self.never = parts["must"], parts["never"]
        self.piece, self.own, self.rival, self.frame, self.middle, self.line, self.hole = (
            int(parts[name]) for name in SCORES
        )

    def limits(self, board: "Board", colour: int) -> "tuple[array[int] | None, array[int] | None]":
        """The cells of which a piece must cover one, and those of which it may cover none. None is no limit."""
        return _cells_by(self.must, board, colour), _cells_by(self.never, board, colour)

    def forbids(self, move: int, needed: "array[int] | None", banned: "array[int] | None") -> "str | None":
        if banned is not None and overlap(banned, move):
            return NEVER[self.never]
        if needed is not None and not overlap(needed, move):
            return MUST[self.must]
        return None

    def worth(self, board: "Board", slot: int, colour: int) -> int:
        """The points for sharing an edge with what is in a slot."""
        if slot == FRAME:
            return self.frame
        return self.own if mv.colour_of(board.slots[slot]) == colour else self.rival

    def points(self, board: "Board", move: int) -> int:
        """What a piece that is not yet down would score. Each part costs time, so one worth 0 is not looked at."""
        points = self.piece
        if self.own or self.rival or self.frame:
            for index in range(board.touching(move, _found, False)):
                points += self.worth(board, _found[index], mv.colour_of(move))
        if self.middle:
            points += self.middle * overlap(_MIDDLE, move)
        if self.line:
            points += self.line * _lines_filled(board, move)
        if self.hole:
            for index in range(board.parts(move, _found)):
                points += self.hole if _found[index] < 4 else 0
        return points


def _cells_by(target: str, board: "Board", colour: int) -> "array[int] | None":
    """The empty cells that touch a target, or None while the board has no such thing."""
    if target == "frame":
        return board.beside([], frame=True)
    pieces = [] if target == "nothing" else board.pieces()
    if target != "piece":
        pieces = [piece for piece in pieces if (mv.colour_of(piece) == colour) != (target == "rival")]
    if not pieces:
        return None
    return _corners_of(pieces, board) if target == "corner" else board.beside(pieces)


def _corners_of(pieces: "list[int]", board: "Board") -> "array[int]":
    """The empty cells that meet one of the pieces at a corner, and share an edge with none of them."""
    covered = no_rows()
    for piece in pieces:
        mark(covered, piece)
    rows = board.beside(pieces)
    for y in range(1, board.height + 1):
        around = covered[y - 1] | covered[y + 1]
        rows[y] = (around << 1 | around >> 1) & (board.free[y] ^ rows[y])
    return rows


def _lines_filled(board: "Board", move: int) -> int:
    """How many ranks and files a piece would complete."""
    free, shape = board.free, mv.shape_of(move)
    mark(free, move)
    count = open_files = 0
    for y in range(1, board.height + 1):
        open_files |= free[y]
    for y in range(HEIGHT[shape]):
        count += not free[mv.y_of(move) + 1 + y]
    for x in range(WIDTH[shape]):
        count += not open_files >> mv.x_of(move) + 1 + x & 1
    mark(free, move)
    return count
