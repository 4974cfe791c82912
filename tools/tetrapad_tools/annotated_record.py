"""A record with what a person wrote round its tags and moves: the title and the comments."""

import re
from collections import defaultdict
from itertools import chain, pairwise

from tetrapad import records
from tetrapad.errors import RecordError
from tetrapad.notation import write_move
from tetrapad.record_reader import is_prose
from tetrapad.scanner import scan, with_newlines
from tetrapad_tools import record_files

# A terminal would obey these. Byte order marks turn up inside files that were joined together.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff]")
# The console ends each save with this. It is no one's comment, and is wrong for any other text.
CHECKSUM = re.compile(r"^# tetrapad 1 crc32 [0-9a-f]{8}$", re.MULTILINE)


class AnnotatedRecord:
    def __init__(self, text: str) -> None:
        self.game = records.read(text)
        self._title: list[str] = []
        # Each comment starts with the space or the newline that sets it off from what it follows.
        self._after_tag: dict[str, list[str]] = defaultdict(list)
        self._after_moves: dict[int, list[str]] = defaultdict(list)  # by how many moves come before
        self._find_notes(CHECKSUM.sub("", with_newlines(text)))

    def write(self, teacher: bool = False) -> str:
        """In canonical form, with each comment after the tag or the move that it followed."""
        lines = [*self._title]
        for name, line in records.tag_lines(self.game):
            lines.append(_join([line, *self._after_tag[name]]))
        body = [*self._after_moves[0]]
        for count, move in enumerate(self.game.moves):
            gap = " " if count % records.WORDS_A_LINE else "\n"
            body += [gap + write_move(move, teacher, self.game.board.height), *self._after_moves[count + 1]]
        if body:
            lines += ["", _join(body)]
        text = _UNPRINTABLE.sub(" ", "\n".join(lines)) + "\n"
        try:
            again = record_files.read(text.encode())
        except RecordError as error:
            raise RecordError(f"once converted, it could not be read back: {error}") from None
        if records.write(again) != records.write(self.game):
            raise RecordError("once converted, its title would read as a tag. Start the title's lines with #")
        return text

    def includes(self, data: bytes) -> bool:
        """Whether a file is a record that holds nothing that this one lacks."""
        try:
            other = AnnotatedRecord(record_files.decode(data))
        except RecordError:
            return False
        return (
            set(records.tag_lines(other.game)) <= set(records.tag_lines(self.game))
            and list(other.game.moves) == list(self.game.moves[: len(other.game.moves)])
            and other._words_of_notes() <= self._words_of_notes()
        )

    def _words_of_notes(self) -> set[str]:
        notes = " ".join(chain(self._title, *self._after_tag.values(), *self._after_moves.values()))
        return set(_UNPRINTABLE.sub(" ", notes).split())

    def _find_notes(self, text: str) -> None:
        spans: list[tuple[int, int]] = []
        comments: list[tuple[int, int, int]] = []  # where each starts and ends, and how many words follow the last tag
        last_tag, heading_end, words = "", 0, 0
        for _, name, value, quoted in scan(text, spans):
            tag_start, tag_end = spans.pop() if name else (0, 0)
            comments += [(*span, words) for span in spans]
            spans.clear()
            words += 1
            if name and (quoted or not is_prose(name, value) or self.game.tags.get(name) == value):
                between = text[heading_end:tag_start]
                if words > 1 or not last_tag:  # words can stand above a tag only as a title
                    self._title += filter(None, [_UNPRINTABLE.sub(" ", between).strip()])
                else:
                    self._after_tag[last_tag] += [_comment(text, start, end) for start, end, _ in comments]
                last_tag, heading_end, words, comments = name, tag_end, 0, []
        comments += [(*span, words) for span in spans]
        unwritten = words - len(self.game.moves)  # A2's first piece, which the rules place
        for start, end, before in comments:
            if last_tag and not before and "\n" not in text[heading_end:start]:
                self._after_tag[last_tag].append(_comment(text, start, end))
            else:
                self._after_moves[max(before - unwritten, 0)].append(_comment(text, start, end))


def _comment(text: str, start: int, end: int) -> str:
    starts_line = not text[text.rfind("\n", 0, start) + 1 : start].strip()
    return ("\n" if starts_line else " ") + text[start:end]


def _join(parts: list[str]) -> str:
    """Whatever follows a # comment must start a new line."""
    rest = ("\n" + part[1:] if before[1] in "#＃" else part for before, part in pairwise(parts))
    return (parts[0] + "".join(rest)).strip()
