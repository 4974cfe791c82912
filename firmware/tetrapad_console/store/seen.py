"""The puzzles that a player has had on show. Meeting one again sets no record.

Many codes give one puzzle, so what is kept is a checksum of the puzzle itself. There are several lists, so that each
stays small enough to read on a chip.
"""

from binascii import crc32

from tetrapad_console.store.room import RESERVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.profiles import Owner

_LISTS = 8


def is_new(profile: "Owner", game: "Game") -> bool:
    """Whether this is the first sight of a puzzle. From now on it has been seen."""
    saves = profile.console.saves
    puzzle = [game.tags.get("Size"), sorted(game.tags.get("Pieces"))] + sorted(game.tags.get("Given").split())
    checksum = crc32(" ".join(["".join(part) for part in puzzle]).encode())
    name, mark = "seen-%s-%d.json" % (profile.name, checksum % _LISTS), "%06x " % (checksum >> 8)
    stored = saves.read_json(name)
    marks = stored.get("puzzles", "")
    if mark in marks:
        return False
    stored["puzzles"] = marks + mark
    if marks or saves.storage.free() > RESERVED:
        saves.write_json(name, stored)
    return True
