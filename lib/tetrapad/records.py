"""A whole game as text: tags as in PGN, then moves. docs/records.md describes the format."""

from tetrapad.notation import write_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game

VERSION = 1
MOST_BYTES = 500_000
MOST_TAGS = 200  # besides the format's own, which writing a record or playing on from it may add
WORDS_A_LINE = 10
_HARMLESS = "abcdefghijklmnopqrstuvwxyz0123456789 .,:;=+-_/"


def write(game: "Game", teacher: bool = False) -> str:
    """A game's record, in canonical form. With `teacher`, placements are in the A2 teacher's notation."""
    lines = [line for _, line in tag_lines(game)]
    if game.moves:
        lines.append("")
    for start in range(0, len(game.moves), WORDS_A_LINE):
        row = game.moves[start : start + WORDS_A_LINE]
        lines.append(" ".join(write_move(move, teacher, game.board.height) for move in row))
    return "\n".join(lines) + "\n"


def tag_lines(game: "Game") -> "list[tuple[str, str]]":
    """Each tag's name, and its line in a record."""
    tags = [("Game", game.id), ("Version", str(VERSION))]
    tags += [(name, value) for name, value in game.tags.values.items() if name not in ("Game", "Version")]
    return [(name, f'[{name} "{_escape(value)}"]') for name, value in tags]


def read(text: str) -> "Game":
    """The game that a record describes, after its last move. Any fault raises RecordError, with its line."""
    from tetrapad import record_reader  # only now, since a game in progress is written but not read

    return record_reader.read(text)


def _escape(value: str) -> str:
    """A tag's value on one line, with a backslash before anything that could close it."""
    if not value.lower().strip(_HARMLESS):
        return value
    from tetrapad.scanner import QUOTES, plain

    closable = any(plain(char) == "]" for char in value)
    escaped = []
    for char in value:
        if char in '"\\' or (closable and plain(char) and plain(char) in QUOTES):
            escaped.append("\\")
        escaped.append(" " if char in "\r\n\x85\u2028\u2029" else char)
    return "".join(escaped)
