"""One move as text: `e4L1`, `j11J1v`, `e4L1/g`, `2:xe4`, `p3`, `=IJL`, `-T`, or the A2 teacher's `L右五5`."""

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.errors import RecordError
from tetrapad.pieces import KINDS, LETTERS

FILES = "abcdefghijkl"
COLOUR_LETTERS = "roygbw"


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
        from tetrapad.teacher_notation import write_placement

        text += write_placement(move, height)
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
        counts[kind_named(letter)] += 1
    return counts


def read_move(word: str, height: int = SIDE) -> int:
    """The move that a word spells, in either notation and any letter case. Raises RecordError if it spells none."""
    from tetrapad import move_reader  # only now, since a game in progress writes moves but reads none

    return move_reader.read(word, height)


def kind_named(letter: str) -> int:
    if letter > "~" or letter.upper() not in LETTERS:
        raise RecordError("a piece is I, J, L, O, S, T or Z")
    return LETTERS.index(letter.upper())
