"""Play counts and best results. Each way of setting a game up has a table of its own, in a small file of its own.

Tables belong to an event: the owner's games are event 0, and kiosk mode counts from 1. docs/fair.md has the format.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.game import Game
    from tetrapad_console.console import Console
    from tetrapad_console.session import Session

    Table = dict[str, Any]

VERSION = 1
PREFIX = "scores-"
KIOSK = "kiosk.json"
OWN = 0  # the event that games outside kiosk mode belong to
PLACES = 10
MOST_TABLES = 60  # in one event; then the least played makes room
VALUE, INITIALS, SERIAL = range(3)  # the parts of an entry


def started(console: "Console", session: "Session") -> None:
    if session.people():
        name, table = table_of(console, session)
        if not table["started"]:
            _make_room(console)
        table["started"] += 1
        console.saves.write_json(name, table)


def finished(console: "Console", session: "Session") -> None:
    """A record goes in at once, unsigned, so that it stands even if the player walks away."""
    if not session.people():
        return
    name, table = table_of(console, session)
    table["finished"] += 1
    table["started"] = max(table["started"], table["finished"])  # a game may have begun somewhere else
    value = _value(session)
    if value is not None:
        table["won"] += 1
        best, sign = table["best"], 1 if table["timed"] else -1
        place = sum(1 for entry in best if sign * entry[VALUE] <= sign * value)  # of two equals, the first stays ahead
        best.insert(place, [value, "", table["finished"]])
        del best[PLACES:]
    console.saves.write_json(name, table)
    if session.game.tags.get("Club"):
        from tetrapad_console.screens.club.league import enter_game

        enter_game(console, session.game)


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


def table_of(console: "Console", session: "Session") -> "tuple[str, Table]":
    """The name and the contents of the table that a game counts in."""
    game = session.game
    options = " ".join(name + "=" + _setting(game, name) for name, _ in game.options)
    seated = game.draws_for_seats  # its seats are not equal
    levels = " ".join(session.levels if seated else sorted(session.levels))
    kind = "/".join((game.id, options, levels, game.tags.get("House")))
    name = "%s%d-%08x.json" % (PREFIX, event_now(console), crc32(kind.encode()))
    table = load(console, name)
    if "best" not in table:
        table.update({"game": game.id, "title": game.tags.get("Title")[:24], "options": options, "levels": levels})
        table.update({"timed": game.timed, "started": 0, "finished": 0, "won": 0, "best": []})
        if seated and len(session.people()) == 1:
            table["seat"] = session.people()[0] + 1
    return name, table


def _setting(game: "Game", name: str) -> str:
    if name == "Rounds" and game.tags.get("Cards"):  # a record has the cards in place of this option
        return str(len(game.tags.words("Cards")))
    return game.tags.get(name)[:12]


def load(console: "Console", name: str) -> "dict[str, Any]":
    """A file of the fair's, or just a version if there is none. One from a later release is put aside, not spoilt."""
    stored: dict[str, Any] = console.saves.read_json(name, {"version": VERSION})
    if stored.get("version") == VERSION:
        return stored
    console.hardware.storage.set_aside(name)
    return {"version": VERSION}


def read(console: "Console", name: str) -> "Table | None":
    """A table, or None if its file is damaged."""
    table = load(console, name)
    return table if "best" in table else None


def names(console: "Console", event: int) -> "list[str]":
    return console.hardware.storage.names(f"{PREFIX}{event}-")


def event_of(name: str) -> int:
    digits = name.split("-")[1]
    return int(digits) if digits.isdigit() else OWN


def event_now(console: "Console") -> int:
    return latest_event(console) if console.kiosk else OWN


def latest_event(console: "Console") -> int:
    """If the kiosk's settings have been lost, the tables' names still tell."""
    event: int = load(console, KIOSK).get("event", 0)
    return event or max([1] + [event_of(name) for name in console.hardware.storage.names(PREFIX)])


def _make_room(console: "Console") -> None:
    def plays(name: str) -> int:
        table = read(console, name)
        return table["started"] if table else 0

    present = names(console, event_now(console))
    if len(present) >= MOST_TABLES:
        console.hardware.storage.remove(min(present, key=plays))
