"""The A2 teacher's notation, as in `L右五5`: a piece, its turn, and the row and column of its top left cell."""

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.errors import RecordError
from tetrapad.pieces import CELLS, HEIGHT, LETTERS

_TURNS = ("", "右", "倒", "左")
_ROWS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")


def write_placement(move: int, height: int) -> str:
    top = mv.square_of(move) + _top_left(move)
    row = _ROWS[height - 1 - mv.y_of(top)]
    return LETTERS[mv.kind_of(move)] + _TURNS[mv.turns_of(move)] + row + str(mv.x_of(top) + 1)


def read_placement(word: str, face: int, height: int) -> int:
    turns = _TURNS.index(word[1]) if word[1] in _TURNS else 0
    where = word[2:] if turns else word[1:]
    row = where.rstrip("0123456789")
    column = where[len(row) :]
    if word[0].upper() not in LETTERS or row not in _ROWS or len(column) not in (1, 2):
        raise RecordError("not a move, which is a piece, a turn, a row and a column, like L右五5")
    piece = mv.place(0, LETTERS.index(word[0].upper()), turns, face)
    top = _top_left(piece)
    x, y = int(column) - 1 - (top & 15), height - 1 - _ROWS.index(row) - (top >> 4)
    if not (0 <= x < SIDE and y >= 0):
        raise RecordError("off the board")
    return piece | mv.square_at(x, y)


def _top_left(move: int) -> int:
    """The offset of the leftmost cell in a piece's top row."""
    shape = mv.shape_of(move)
    return min(cell for cell in CELLS[shape] if cell >> 4 == HEIGHT[shape] - 1)
