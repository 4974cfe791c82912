"""One move as text: `e4L1`, `j11J1v`, `e4L1/g`, `2:xe4`, `p3`, `=IJL`, `-T`, or the A2 teacher's `L右五5`."""

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.errors import RecordError
from tetrapad.pieces import CELLS, HEIGHT, KINDS, LETTERS

FILES = "abcdefghijkl"
COLOUR_LETTERS = "roygbw"

_TEACHER_TURNS = ("", "右", "倒", "左")
_TEACHER_ROWS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")


def square_name(square: int) -> str:
    return FILES[mv.x_of(square)] + str(mv.y_of(square) + 1)


def write_move(move: int, teacher: bool = False, height: int = SIDE) -> str:
    """A move as text. The teacher counts rows from the top, so that notation needs the board's height."""
    action = mv.action_of(move)
    if action == mv.PILE:
        return f"p{mv.number_of(move)}"
    if action == mv.SPLIT:
        return "=" + write_group(mv.group_of(move))
    if action == mv.DISCARD:
        return "-" + LETTERS[mv.kind_of(move)]
    text = f"{mv.board_of(move)}:" if mv.board_of(move) else ""
    square, letter, turns = mv.square_of(move), LETTERS[mv.kind_of(move)], mv.turns_of(move)
    if action == mv.LIFT:
        return text + "x" + square_name(square)
    if teacher:
        top = square + _top_left(move)
        text += letter + _TEACHER_TURNS[turns] + _TEACHER_ROWS[height - 1 - mv.y_of(top)] + str(mv.x_of(top) + 1)
    else:
        text += square_name(square) + letter + str(turns)
    if mv.face_of(move):
        text += "v"
    return text + "/" + COLOUR_LETTERS[mv.colour_of(move) - 1] if mv.colour_of(move) else text


def write_group(counts: "list[int] | bytearray") -> str:
    return "".join(LETTERS[kind] * counts[kind] for kind in range(KINDS))


def read_group(letters: str) -> "list[int]":
    """How many of each kind there are in a word such as `IIJLOT`."""
    counts = [0] * KINDS
    for letter in letters:
        counts[_kind(letter)] += 1
    return counts


def read_move(word: str, height: int = SIDE) -> int:
    """The move that a word spells, in either notation and any letter case. Raises RecordError if it spells none."""
    word = word.lower()
    first, rest = word[:1], word[1:]
    if first == "=" and rest:
        counts = read_group(rest)
        if max(counts) > 7:
            raise RecordError("the set has fewer of that piece")
        return mv.split(counts)
    if first == "-" and len(rest) == 1:
        return mv.discard(_kind(rest))
    if first == "p" and _is_number(rest):
        return mv.pile(int(rest))
    number = 0
    if word[1:2] == ":":
        if first not in "1234":
            raise RecordError("a board's number is from 1 to 4")
        number, word = int(first), word[2:]
    if word[:1] == "x":
        return mv.with_board(mv.lift(_square(word[1:])), number)
    return mv.with_board(_placement(word, height), number)


def _placement(word: str, height: int) -> int:
    word, slash, colour = word.partition("/")
    face = mv.FACE_UP
    if word.endswith("v"):
        word, face = word[:-1], mv.FACE_DOWN
    if word[1:2] > "~":
        move = _teacher_placement(word, face, height)
    elif len(word) in (4, 5) and word[0].isalpha() and word[1].isdigit() and word[-2].isalpha():
        square, kind = _square(word[:-2]), _kind(word[-2])
        if word[-1] not in "0123":
            raise RecordError("a rotation is 0, 1, 2 or 3")
        move = mv.place(square, kind, int(word[-1]), face)
    else:
        raise RecordError("not a move, which is a square, a piece and a rotation, like e4L1")
    if slash and (len(colour) != 1 or colour not in COLOUR_LETTERS):
        raise RecordError("a colour is r, o, y, g, b or w")
    return mv.with_colour(move, COLOUR_LETTERS.index(colour) + 1) if slash else move


def _teacher_placement(word: str, face: int, height: int) -> int:
    turns = _TEACHER_TURNS.index(word[1]) if word[1] in _TEACHER_TURNS else 0
    where = word[2:] if turns else word[1:]
    row = where.rstrip("0123456789")
    column = where[len(row) :]
    if word[0].upper() not in LETTERS or row not in _TEACHER_ROWS or not _is_number(column):
        raise RecordError("not a move, which is a piece, a turn, a row and a column, like L右五5")
    piece = mv.place(0, _kind(word[0]), turns, face)
    top = _top_left(piece)
    x, y = int(column) - 1 - (top & 15), height - 1 - _TEACHER_ROWS.index(row) - (top >> 4)
    if not (0 <= x < SIDE and y >= 0):
        raise RecordError("off the board")
    return piece | mv.square_at(x, y)


def _top_left(move: int) -> int:
    """The offset of the leftmost cell in a piece's top row."""
    shape = mv.shape_of(move)
    return min(cell for cell in CELLS[shape] if cell >> 4 == HEIGHT[shape] - 1)


def _is_number(text: str) -> bool:
    return 0 < len(text) <= 2 and not text.strip("0123456789")


def _square(name: str) -> int:
    if not (_is_number(name[1:]) and name[0] in FILES and 1 <= int(name[1:]) <= SIDE):
        raise RecordError("a square is from a1 to l12")
    return mv.square_at(FILES.index(name[0]), int(name[1:]) - 1)


def _kind(letter: str) -> int:
    if letter > "~" or letter.upper() not in LETTERS:
        raise RecordError("a piece is I, J, L, O, S, T or Z")
    return LETTERS.index(letter.upper())
