"""From a record's text to its game."""

from tetrapad import games
from tetrapad.errors import IllegalMove, RecordError, RuleError
from tetrapad.game import MOST_MOVES
from tetrapad.notation import read_move
from tetrapad.records import MOST_BYTES, MOST_TAGS, VERSION
from tetrapad.scanner import QUOTES, is_familiar, known_name, scan
from tetrapad.tags import Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game


def read(text: str) -> "Game":
    if len(text) > MOST_BYTES:
        raise RecordError(f"a record has at most {MOST_BYTES} characters")
    tags, tag_lines, title_words = _heading(text)
    try:
        _check_common_tags(tags)
        game = games.start(tags.values)
    except RecordError as error:
        line = tag_lines.get(error.args[-1])
        raise RecordError(f"line {line}: {error}" if line else str(error), *error.args[1:]) from None
    # A second pass, since a list of a long game's words would not fit in the chip.
    for index, (line, _, word, _) in enumerate(item for item in scan(text) if not item[1]):
        if index < title_words:
            continue
        try:
            move = read_move(word, game.board.height)
            if index > title_words or move != game.preset:
                game.play(move)
        except RuleError as error:
            reason = str(error)
            if isinstance(error, IllegalMove):
                reason = "not allowed: " + reason[0].lower() + reason[1:]
            raise RecordError(f'line {line}: "{_shorten(word)}": {reason}') from None
    return game


def _heading(text: str) -> "tuple[Tags, dict[str, int], int]":
    """The tags, the line of each, and how many words of title stand above them."""
    tags = Tags()
    tag_lines: dict[str, int] = {}
    words: list[tuple[int, str]] = []
    count = title_words = own_tags = 0
    in_title = True  # until the Game tag, or any tag with quotes
    doubtful: dict[str, tuple[int, str]] = {}  # such as [Game 3]: part of the title, provided that a game is named
    for line, name, value, quoted in scan(text):
        if not name:
            count += 1
            if in_title or not words:
                words.append((line, value))
            if count > MOST_MOVES:
                raise RecordError(f"line {line}: a record has at most {MOST_MOVES} moves")
            continue
        if words and not (in_title and _is_title(words)):
            raise RecordError(
                f'line {words[0][0]}: "{_shorten(words[0][1])}" stands above the {name} tag on line {line}: '
                "a file holds one game, with all its tags in [brackets] before its moves"
            )
        title_words += count
        words, count = [], 0
        if in_title and not quoted and is_prose(name, value):
            doubtful[name] = line, value
            continue
        in_title = in_title and not quoted and name != "Game"
        if tags.get(name, value) != value:
            raise RecordError(f"line {line}: the {name} tag is given twice, with different values")
        own_tags += name not in tag_lines and not known_name(name)
        if own_tags > MOST_TAGS:
            raise RecordError(f"line {line}: a record has at most {MOST_TAGS} tags of your own")
        tags[name] = value
        tag_lines[name] = line
    if "Game" not in tag_lines:
        for name, (line, value) in doubtful.items():
            tags[name], tag_lines[name] = value, line
    if not tag_lines:
        tags["Game"] = "pattern"
    return tags, tag_lines, title_words


def _is_title(words: "list[tuple[int, str]]") -> bool:
    """Whether words above the tags can be passed over: no line of them is moves, or a broken tag."""
    lines: dict[int, list[str]] = {}
    for line, word in words:
        lines.setdefault(line, []).append(word)
    return not any(_are_moves(row) or _is_broken_tag(row) for row in lines.values())


def _are_moves(row: "list[str]") -> bool:
    """Half the words decide. A pile is spelt like a player or a class, so "P1 vs P2" needs more to go on."""
    moves = sum(_is_move(word) for word in row)
    if moves < len(row) and not any(_is_unmistakable(word) for word in row):
        return False
    return 2 * moves >= len(row)


def _is_unmistakable(word: str) -> bool:
    """Whether a word is a move other than a pile, or starts as a placement does."""
    if _is_move(word):
        return word[0] not in "pP"
    return len(word) > 2 and word[0].isalpha() and word[1].isdigit() and not word[1:].isdigit()


def _is_broken_tag(row: "list[str]") -> bool:
    """Whether a line is a tag that has lost one bracket, or both."""
    name, rest = row[0].rstrip(":"), " ".join(row[1:])
    known = known_name(name)
    value = "".join(char for char in rest if char not in QUOTES).rstrip("]").lower()  # MicroPython strips only ASCII
    if not rest or is_prose(known or name, value):
        return False
    if rest.endswith("]") and "[" not in rest:
        return is_familiar(name)
    settles = value in ("yes", "no", "may", "must") or (known in ("Players", "Boards") and value.isdigit())
    return bool(known) and (rest[0] in QUOTES or settles)


def is_prose(name: str, value: str) -> bool:
    """Whether a title only starts with a tag's name. A tag that changes the rules is never doubted."""
    if name == "Game":
        value = value.strip().lower()
        return not (value == games.HOUSE or value.startswith(games.OWN) or games.find(value))
    return name in ("Time", "Code", "Seed", "Version") and not any(char.isdigit() for char in value)


def _is_move(word: str) -> bool:
    try:
        read_move(word)
    except RecordError:
        return False
    return True


def _check_common_tags(tags: Tags) -> None:
    version = tags.get("Version", "1").strip()
    if version != str(VERSION):
        later = len(version) < 10 and version and not version.strip("0123456789") and int(version) > VERSION
        raise tags.error("Version", f"is {'later than' if later else 'not'} {VERSION}, which this tetrapad reads")
    tags.flag("Helped")
    seconds = tags.get("Time", "0").strip().replace(".", "", 1)
    if not 0 < len(seconds) < 20 or seconds.strip("0123456789"):
        raise tags.error("Time", "must be a number of seconds")


def _shorten(word: str) -> str:
    """A word that is safe to show in a message."""
    shown = "".join("?" if char < " " or "\x7f" <= char <= "\x9f" else char for char in word[:30])
    return shown + "..." if len(word) > 30 else shown
