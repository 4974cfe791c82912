"""Cuts a record's text into tags and words, however it was typed or pasted."""

from tetrapad.errors import RecordError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

KNOWN = (
    "Game", "Version", "Players", "Cards", "Deck", "Plain", "Piles", "Touch", "Flip", "Given", "Boards", "Size",
    "Pieces", "Time", "Helped", "House", "Hands", "Fixer", "Levels", "Practice", "TurnClock", "Swapped", "Seed",
    "Code", "Difficulty", "Rules", "Shape", "Chequered", "Apart", "Journey", "Par", "Undone",
)  # fmt: skip
QUOTES = "\"'“”„‟‘’″〝〞「」『』"
_BETWEEN_WORDS = " ,;.、"
_AFTER_A_NUMBER = ".、)"
_LOOK_ALIKES = (
    (" ", "\t\x0b\x0c\x1a\xa0\u2002\u2003\u2007\u2009\u202f\u3000"),
    ("", "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"),
    ("-", "\u2010\u2011\u2012\u2013\u2014\u2212"),
    (".", "。…"),
    ("、", "､﹑"),
    (",", "﹐"),
    (";", "﹔"),
    ("[", "【"),
    ("]", "】"),
    ("一", "ㄧ"),  # the phonetic letter, which a Taiwanese keyboard types first
)
_KNOWN = {name.lower(): name for name in KNOWN}
_CUSTOMARY = " black club date event name red result round site title white "  # not ours, but tags even without quotes


def plain(char: str) -> str:
    """The ordinary character that this one stands for, or "" for an invisible one."""
    if " " <= char <= "~":
        return char
    if "\uff01" <= char <= "\uff5e":  # the full-width copy of ASCII
        return chr(ord(char) - 0xFEE0)
    for ordinary, others in _LOOK_ALIKES:
        if char in others:
            return ordinary
    return char


def with_newlines(text: str) -> str:
    for ending in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text


def scan(text: str, spans: "list[tuple[int, int]] | None" = None) -> "Iterator[tuple[int, str, str, bool]]":
    """Yield (line, name, value, quoted) for each tag, and (line, "", word, False) for each word.

    Comments and move numbers vanish. `spans` gains the start and end, in `with_newlines(text)`, of each comment and
    tag as it is passed.
    """
    comment_line = comment_start = line_start = 0
    for number, line in enumerate(with_newlines(text).split("\n"), 1):
        typed = list(line)
        chars = [plain(char) for char in typed]
        word: list[str] = []
        digits = 0  # in the word. If it has nothing else, it may be a move's number
        at = 0
        while at <= len(chars):
            char = chars[at] if at < len(chars) else " "
            tag = _tag(number, typed, chars, at) if char == "[" and not comment_line else None
            at += 1
            if comment_line:
                if char == "}":
                    comment_line = 0
                    _note(spans, comment_start, line_start + at)
            elif not char:
                continue
            elif char in _AFTER_A_NUMBER and 0 < digits == len(word):
                word, digits = [], 0
            elif char == "#" and not word:
                _note(spans, line_start + at - 1, line_start + len(chars))
                break
            elif tag or char in _BETWEEN_WORDS or char == "{":
                if word:
                    yield number, "", "".join(word), False
                    word, digits = [], 0
                if tag:
                    _note(spans, line_start + at - 1, line_start + tag[3])
                    name, value, quoted, at = tag
                    yield number, name, value, quoted
                elif char == "{":
                    comment_line, comment_start = number, line_start + at - 1
            else:
                word.append(char)
                digits += "0" <= char <= "9"
        line_start += len(chars) + 1
    if comment_line:
        raise RecordError(f"line {comment_line}: a comment opens with {{ and never closes")


def _note(spans: "list[tuple[int, int]] | None", start: int, end: int) -> None:
    if spans is not None:
        spans.append((start, end))


def known_name(name: str) -> "str | None":
    """The format's own spelling of a tag's name, or None for a tag that it does not define."""
    return _KNOWN.get(name.lower())


def is_familiar(name: str) -> bool:
    """Whether this is the name of a tag of ours, or of one that people often add."""
    return name.lower() in _KNOWN or " " + name.lower() + " " in _CUSTOMARY


def _tag(line: int, typed: "list[str]", chars: "list[str]", at: int) -> "tuple[str, str, bool, int] | None":
    """The tag that opens at `at`: its name, its value, whether that is quoted, and its end. None if no tag does."""
    start = at = _skip_spaces(chars, at + 1)
    while at < len(chars) and chars[at] not in (" ", "[", "]", ":", "=") and not _is_quote(chars[at]):
        if _is_control(chars[at]):
            return None
        at += 1
    name = "".join(chars[start:at])
    known = known_name(name)
    if at < len(chars) and chars[at] in ("'", "’") and (not known or chars[at + 1 : at + 3] == ["s", " "]):
        return None  # a title such as [Mei's game] or [Time's up]
    at = _skip_spaces(chars, at)
    at = _skip_spaces(chars, at + 1 if at < len(chars) and chars[at] in (":", "=") else at)
    quoted = at < len(chars) and _is_quote(chars[at])
    if not name or not (known or quoted or chars[at : at + 1] != ["]"]):
        return None
    if not is_familiar(name) and (not quoted or _goes_on_after_its_quotes(chars, at)):
        return None
    # Our own tags are read in plain characters. Anything else, such as a player's name, is kept as it was typed.
    source = chars if known else typed
    value: list[str] = []
    at += quoted
    while at < len(chars):
        end = _skip_spaces(chars, at + 1) if quoted and _is_quote(chars[at]) else at
        if end < len(chars) and chars[end] == "]" and (end > at or not quoted):
            text = "".join(value)
            return known or name, text.replace("、", ",") if known else text, quoted, end + 1
        if typed[at] == "\\" and at + 1 < len(chars) and (typed[at + 1] == "\\" or _is_quote(chars[at + 1])):
            at += 1
        elif quoted and typed[at] == '"':
            break
        value.append(" " if _is_control(source[at]) else source[at])
        at += 1
    raise RecordError(f'line {line}: the {name[:40]} tag is not closed: write it like [Game "crisis"]')


def _goes_on_after_its_quotes(chars: "list[str]", at: int) -> bool:
    """Whether the quotation that opens at `at` is only a part of its brackets, as in the title [The "Big" final]."""
    closers = '"' if chars[at] == '"' else QUOTES
    closed, last = False, ""
    for index in range(at + 1, len(chars)):
        char = chars[index]
        if char in ("[", "]", "\\"):
            return char == "]" and closed and last not in QUOTES
        if char.strip():
            closed, last = closed or char in closers, char
    return False


def _is_quote(char: str) -> bool:
    return char != "" and char in QUOTES


def _is_control(char: str) -> bool:
    """A tag is printed again, and a terminal would obey one of these."""
    return "" < char < " " or "\x7f" <= char < "\xa0"


def _skip_spaces(chars: "list[str]", at: int) -> int:
    while at < len(chars) and chars[at] in ("", " "):
        at += 1
    return at
