"""Play counts and best results. Each way of setting a game up has a table of its own, in a small file of its own.

Tables belong to an event: the owner's games are event 0, and kiosk mode counts from 1. docs/fair.md has the format.
"""

from binascii import crc32

from tetrapad_console.store.saves import VERSION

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
MOST_TABLES = 60  # in one event; then the least played makes room
VALUE, INITIALS, SERIAL = range(3)  # the parts of an entry


def started(saves: "Saves", event: int, session: "Session") -> None:
    if session.people():
        name, table = table_of(saves, event, session)
        if not table["started"]:
            _make_room(saves, event)
        table["started"] += 1
        saves.write_json(name, table)


def finished(saves: "Saves", event: int, session: "Session") -> bool:
    """A record goes in at once, unsigned, so that it stands even if the player walks away. False on a full disk."""
    if not session.people():
        return True
    name, table = table_of(saves, event, session)
    table["finished"] += 1
    table["started"] = max(table["started"], table["finished"])  # a game may have begun somewhere else
    value = _value(session)
    if value is not None:
        table["won"] += 1
        best, sign = table["best"], 1 if table["timed"] else -1
        place = sum(1 for entry in best if sign * entry[VALUE] <= sign * value)  # of two equals, the first stays ahead
        best.insert(place, [value, "", table["finished"]])
        del best[PLACES:]
    saved = saves.write_json(name, table)
    if session.game.tags.get("Club"):
        from tetrapad_console.store.league import enter_game

        saved &= enter_game(saves, session.game)
    return saved


def place_of(table: "Table", session: "Session") -> int:
    """Where the game that has just finished stands in its table, from 0, or -1 if it is not there."""
    value = _value(session)
    for place, entry in enumerate(table["best"]):
        if entry[VALUE] == value and entry[SERIAL] == table["finished"]:
            return place
    return -1


def _value(session: "Session") -> "int | None":
    """Milliseconds against the clock, or else the winning margin. None unless one person won without help."""
    game, people = session.game, session.people()
    if len(people) != 1 or people[0] not in game.winners() or game.tags.get("Helped") == "yes":
        return None
    if game.timed:
        return session.elapsed
    return game.lead(next(seat for seat in range(game.seats) if game.player_of(seat) == people[0]))


def table_of(saves: "Saves", event: int, session: "Session") -> "tuple[str, Table]":
    """The name and the contents of the table that a game counts in."""
    game = session.game
    options = " ".join(name + "=" + game.option(name)[:12] for name, _ in game.options)
    seated = game.draws_for_seats  # its seats are not equal
    levels = " ".join(session.levels if seated else sorted(session.levels))
    kind = "/".join((game.id, options, levels, game.tags.get("House")))
    name = "%s%d-%08x.json" % (PREFIX, event, crc32(kind.encode()))
    table = load(saves, name)
    if "best" not in table:
        table.update({"game": game.id, "title": game.tags.get("Title")[:24], "options": options, "levels": levels})
        table.update({"timed": game.timed, "started": 0, "finished": 0, "won": 0, "best": []})
        if seated and len(session.people()) == 1:
            table["seat"] = session.people()[0] + 1
    return name, table


def load(saves: "Saves", name: str) -> "dict[str, Any]":
    """A file of the fair's, or just a version if there is none. One from a later release is put aside, not spoilt."""
    stored = saves.read_json(name)
    if stored.get("version") == VERSION:
        return stored
    saves.storage.set_aside(name)
    return {"version": VERSION}


def read(saves: "Saves", name: str) -> "Table | None":
    """A table, or None if its file is damaged."""
    table = load(saves, name)
    return table if "best" in table else None


def names(saves: "Saves", event: int) -> "list[str]":
    return saves.storage.names(f"{PREFIX}{event}-")


def event_of(name: str) -> int:
    digits = name.split("-")[1]
    return int(digits) if digits.isdigit() else OWN


def latest_event(saves: "Saves") -> int:
    """If the kiosk's settings have been lost, the tables' names still tell."""
    event: int = load(saves, KIOSK).get("event", 0)
    return event or max([1] + [event_of(name) for name in saves.storage.names(PREFIX)])


def _make_room(saves: "Saves", event: int) -> None:
    def plays(name: str) -> int:
        table = read(saves, name)
        return table["started"] if table else 0

    present = names(saves, event)
    if len(present) >= MOST_TABLES:
        saves.storage.remove(min(present, key=plays))
