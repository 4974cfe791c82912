"""From a word to its move."""

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.errors import RecordError
from tetrapad.notation import COLOUR_LETTERS, FILES, kind_named, read_group


def read(word: str, height: int) -> int:
    word = word.lower()
    first, rest = word[:1], word[1:]
    if first == "=" and rest:
        counts = read_group(rest)
        if max(counts) > 7:
            raise RecordError("the set has fewer of that piece")
        return mv.split(counts)
    if first == "-" and len(rest) == 1:
        return mv.discard(kind_named(rest))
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
        from tetrapad.teacher_notation import read_placement

        move = read_placement(word, face, height)
    elif len(word) in (4, 5) and word[0].isalpha() and word[1].isdigit() and word[-2].isalpha():
        square, kind = _square(word[:-2]), kind_named(word[-2])
        if word[-1] not in "0123":
            raise RecordError("a rotation is 0, 1, 2 or 3")
        move = mv.place(square, kind, int(word[-1]), face)
    else:
        raise RecordError("not a move, which is a square, a piece and a rotation, like e4L1")
    if slash and (len(colour) != 1 or colour not in COLOUR_LETTERS):
        raise RecordError("a colour is r, o, y, g, b or w")
    return mv.with_colour(move, COLOUR_LETTERS.index(colour) + 1) if slash else move


def _is_number(text: str) -> bool:
    return 0 < len(text) <= 2 and not text.strip("0123456789")


def _square(name: str) -> int:
    if not (_is_number(name[1:]) and name[0] in FILES and 1 <= int(name[1:]) <= SIDE):
        raise RecordError("a square is from a1 to l12")
    return mv.square_at(FILES.index(name[0]), int(name[1:]) - 1)
