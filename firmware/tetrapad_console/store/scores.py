"""Play counts and best results. Each way of setting a game up has a table of its own, in a small file of its own.

Tables belong to an event: the owner's games are event 0, and kiosk mode counts from 1. docs/fair.md has the format.
"""

from binascii import crc32

from tetrapad_console.session import LINK, RESUMED, STAND_IN
from tetrapad_console.store.room import RESERVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.session import Session
    from tetrapad_console.store.saves import Saves

    Table = dict[str, Any]

PREFIX = "scores-"
KIOSK = "kiosk.json"
OWN = 0  # the event that games outside kiosk mode belong to
PLACES = 10
VALUE, INITIALS, SERIAL = range(3)  # the parts of an entry
_VARIANTS = ("Deck", "Rules", "Edited")  # tags that, like House, make it another game


def started(saves: "Saves", event: int, session: "Session") -> None:
    counted = _counting(saves, event, session)
    if counted:
        counted[1]["started"] += 1
        saves.write_json(*counted)


def finished(saves: "Saves", event: int, session: "Session") -> "tuple[str, Table] | None":
    """A game's table with the game counted in, for the caller to save. A record goes in unsigned."""
    counted = _counting(saves, event, session)
    if counted:
        table = counted[1]
        table["finished"] += 1
        table["started"] = max(table["started"], table["finished"])  # a game may have begun somewhere else
        table["won"] += _won(session)
        value = _value(session)
        if value is not None:
            best, sign = table["best"], 1 if table["timed"] else -1
            place = sum(1 for entry in best if sign * entry[VALUE] <= sign * value)  # the first of equals stays ahead
            best.insert(place, [value, "", table["finished"]])
            del best[PLACES:]
    return counted


def _counting(saves: "Saves", event: int, session: "Session") -> "tuple[str, Table] | None":
    """The table that a game counts in, if it does. One that did not start in that table does not."""
    if not session.people() or session.unranked() in (RESUMED, STAND_IN, LINK) or session.game.tags.get("Journey"):
        return None
    name, table = table_of(saves, event, session)
    if name in saves.storage.later or not (table["started"] or saves.storage.free() > RESERVED):
        return None
    return name, table


def place_of(table: "Table", session: "Session") -> int:
    """Where the game that has just finished stands in its table, from 0, or -1 if it is not there."""
    value = _value(session)
    for place, entry in enumerate(table["best"]):
        if entry[VALUE] == value and entry[SERIAL] == table["finished"]:
            return place
    return -1


def _won(session: "Session") -> bool:
    """Whether one person won without help."""
    game, people = session.game, session.people()
    return len(people) == 1 and people[0] in game.winners() and game.tags.get("Helped") != "yes"


def _value(session: "Session") -> "int | None":
    """Milliseconds against the clock, or else the winning margin. None if the game can set no record."""
    game = session.game
    if not _won(session) or session.unranked():
        return None
    if game.timed:
        return session.elapsed
    return game.lead(next(seat for seat in range(game.seats) if session.is_person(seat)))


def table_of(saves: "Saves", event: int, session: "Session") -> "tuple[str, Table]":
    """The name and the contents of the table that a game counts in."""
    game = session.game
    options = " ".join(name + "=" + game.option(name)[:60] for name, _ in game.options)
    seated = game.draws_for_seats  # its seats are not equal
    levels = " ".join(session.levels if seated else sorted(session.levels))
    kind = [game.id, options, levels, game.tags.get("House")] + ["shown"] * game.timed
    variants = {tag: "%08x" % crc32(game.tags[tag].encode()) for tag in _VARIANTS if game.tags.get(tag)}
    name = "%s%d-%08x.json" % (PREFIX, event, crc32("/".join(kind + sorted(variants.values())).encode()))
    table = saves.read_json(name)
    if "best" not in table:
        table.update({"game": game.id, "title": game.tags.get("Title")[:24], "options": options, "levels": levels})
        table.update({"timed": game.timed, "started": 0, "finished": 0, "won": 0, "best": []})
        if game.timed:
            table["clock"] = "shown"  # a table without this has times from the first move
        if variants:
            table["variants"] = variants
        if seated and len(session.people()) == 1:
            table["seat"] = session.people()[0] + 1
    return name, table


def read(saves: "Saves", name: str) -> "Table | None":
    """A table, or None if its file is damaged or a later version's."""
    table = saves.read_json(name)
    return table if "best" in table else None


def names(saves: "Saves", event: int) -> "list[str]":
    return saves.storage.names(f"{PREFIX}{event}-")


def event_of(name: str) -> int:
    digits = name.split("-")[1]
    return int(digits) if digits.isdigit() else OWN


def latest_event(saves: "Saves") -> int:
    """If the kiosk's settings have been lost, the tables' names still tell."""
    event: int = saves.read_json(KIOSK).get("event", 0)
    return event or max([1] + [event_of(name) for name in saves.storage.each(PREFIX)])
