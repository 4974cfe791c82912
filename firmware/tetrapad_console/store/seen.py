"""The puzzles that a player has had on show. Meeting one again sets no record.

Many codes give one puzzle, so what is kept is a checksum of the puzzle itself. There are several lists, so that each
stays small enough to read on a chip.
"""

from binascii import crc32

from tetrapad_console.store.library import tag_in
from tetrapad_console.store.room import RESERVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad.game import Game
    from tetrapad_console.profiles import Owner

_LISTS = 8


def is_new(profile: "Owner", game: "Game") -> bool:
    """Whether this is the first sight of a puzzle. From now on it has been seen."""
    saves = profile.console.saves
    number, mark = _mark_of(game.tags.get)
    name = "seen-%s-%d.json" % (profile.name, number)
    stored = saves.read_json(name)
    marks = stored.get("puzzles") or _in_records(profile, number)
    new = mark not in marks
    marks += mark * new
    if marks != stored.get("puzzles") and ("puzzles" in stored or saves.storage.free() > RESERVED):
        saves.write_json(name, dict(stored, puzzles=marks))
    return new


def _mark_of(tag: "Callable[[str], str]") -> "tuple[int, str]":
    """Which list a puzzle belongs in, and what stands for it there."""
    parts = [tag("Size"), "".join(sorted(tag("Pieces")))] + sorted(tag("Given").split())
    checksum = crc32(" ".join(parts).encode())
    return checksum % _LISTS, "%06x " % (checksum >> 8)


def _in_records(profile: "Owner", wanted: int) -> str:
    """A new list starts with the puzzles that the owner has records of, since version 0.1.0 kept no lists."""
    saves, marks = profile.console.saves, ""
    for name in saves.storage.each() if profile.trusted else ():
        if name.endswith("-puzzle.4rdp") or name == profile.game_file:
            record = saves.read(name)
            number, mark = _mark_of(lambda tag: tag_in(record, tag))  # noqa: B023 - it is called at once
            marks += mark * (number == wanted)
    return marks
