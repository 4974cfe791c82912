"""The owner has an unfinished game of each kind. The latest is the profile's game file, and the others wait beside it.

A game's kind is its id, unless it belongs to the journey, the rivals, the club or a link.
"""

from binascii import crc32

from tetrapad_console.store.library import UNFINISHED, game_id_of, is_later, next_name, tag_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from tetrapad_console.profiles import Owner


def kind_of(game_id: str, tags: "Mapping[str, str]") -> str:
    return _kind(game_id, lambda name: tags.get(name, ""))


def _kind(game_id: str, tag: "Callable[[str], str]") -> str:
    if tag("Link") or "link" in tag("Levels").split():
        return "link-" + game_id
    if tag("Journey"):
        return "journey"
    if tag("Evening"):
        return "club"
    if tag("House"):
        return "house-%08x" % crc32(tag("House").encode())
    return "rival-" + game_id if tag("Rival") else game_id


def _latest_kind(profile: "Owner") -> str:
    record = profile.console.saves.read(profile.game_file)
    return record and _kind(tag_in(record, "Game"), lambda name: tag_in(record, name))


def find(profile: "Owner", kind: str) -> str:
    """The file of the unfinished game of a kind, or "" if there is none."""
    if _latest_kind(profile) == kind:
        return profile.game_file
    return _latest_waiting(profile, kind)


def latest(profile: "Owner") -> str:
    """The file of the game that was played last, or "" if all are finished."""
    return profile.game_file if profile.has_game() else _latest_waiting(profile, "")


def _latest_waiting(profile: "Owner", kind: str) -> str:
    saves = profile.console.saves
    for name in reversed(saves.storage.names(UNFINISHED) if profile.trusted else []):
        if kind in ("", game_id_of(name)) and not is_later(saves, name):
            return name
    return ""


def make_way(profile: "Owner", kind: str, file: str = "") -> None:
    """Make the game file that of a kind, and let any other game that it holds wait. A visitor has only the one.

    Each step is a rename, so a power cut loses no game. A new game replaces the file only when it is saved.
    """
    saves, file = profile.console.saves, file or find(profile, kind)
    if profile.trusted and file != profile.game_file:
        other = _latest_kind(profile)
        if other:
            saves.storage.rename(profile.game_file, next_name(saves, UNFINISHED, other))
        if file:
            saves.storage.rename(file, profile.game_file)
