"""A console's scores, play counts and club table as CSV."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from tetrapad_console.store import league, saves
from tetrapad_tools.device.stored import LAST_LINE, stored

SOURCE = re.compile(r"scores-(?P<event>\d{1,9})-[0-9a-f]{8}\.json|club\.json", re.ASCII)

Row = tuple[str | int | float, ...]
_KIND = ("event", "game", "title", "options", "players")
HEADINGS = {
    "scores.csv": (*_KIND, "place", "initials", "seconds", "margin", "variant"),
    "plays.csv": (*_KIND, "started", "finished", "won", "variant"),
    "club.csv": ("game", "place", "player", "points", "won", "drawn", "lost", "beat", "drew_with"),
}
# Where the decimal mark is a comma, Excel starts a new cell at each semicolon. "3 3" and "3" are levels, and stay.
_NOT_TEXT = re.compile(r"(?:^|;)(?=\s*[-=+@＝＋－＠])|^(?=(?:0\d+|\d+(?:[-/:.,eE]\d+)+|\d+%)$)")


def export(files: Mapping[str, bytes], warn: Callable[[str], None]) -> dict[str, bytes]:
    """A sheet for each kind of thing that `files` hold. One that cannot be read is left out, with a warning."""
    rows: dict[str, list[Row]] = {name: [] for name in HEADINGS}
    for name, data in files.items():
        if match := SOURCE.fullmatch(name):
            try:
                value = _parse(data, saves.VERSION if match["event"] else league.VERSION)
                found = _table_rows(int(match["event"]), value) if match["event"] else _club_rows(value)
            except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError) as error:
                warn(f"left out {name}: {error if type(error) is ValueError else 'it is not in the format we know'}")
            else:
                for sheet, more in found.items():
                    rows[sheet] += more
    return {
        name: _sheet([HEADINGS[name], *sorted(rows[name], key=lambda row: row[: len(_KIND)])])
        for name in HEADINGS
        if rows[name]
    }


def _parse(data: bytes, version: int) -> Any:
    text = data[: -len(LAST_LINE % 0)].decode(errors="replace")
    if stored(text) != data:
        raise ValueError("its checksum is wrong")
    value = json.loads(text)
    if value["version"] > version:
        raise ValueError("a later tetrapad wrote it. Update this one")
    return value


def _table_rows(event: int, table: Any) -> dict[str, list[Row]]:
    players = " ".join("person" if level == "0" else level for level in str(table["levels"]).split())
    kind = (event, str(table["game"]), str(table["title"]), str(table["options"]), players)
    marks = [f"{tag}={mark}" for tag, mark in dict(table.get("variants", {})).items()]
    variant = " ".join(marks + ["Clock=old"] * (table["timed"] and "clock" not in table))
    scores: list[Row] = [
        (*kind, place, str(initials), *((value / 1000, "") if table["timed"] else ("", int(value))), variant)
        for place, (value, initials, _) in enumerate(table["best"], 1)
    ]
    return {
        "scores.csv": scores,
        "plays.csv": [(*kind, *(int(table[count]) for count in ("started", "finished", "won")), variant)],
    }


def _club_rows(stored_club: Any) -> dict[str, list[Row]]:
    club = league.League(stored_club)

    def rivals(player: int, result: str) -> list[str]:
        return [str(name) for other, name in enumerate(club.names) if club.result(player, other) == result]

    rows: list[Row] = []
    for game in club.games():
        club.choose(game)
        for place, player, points in club.standings():
            beat, drew, lost = (rivals(player, result) for result in (league.WON, league.DRAWN, league.LOST))
            name, counts = str(club.names[player]), (len(beat), len(drew), len(lost))
            rows.append((str(game), place, name, points, *counts, " ".join(beat), " ".join(drew)))
    return {"club.csv": rows}


def _sheet(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    # Without the byte order mark, Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking text for a formula, a number or a date."""
    return _NOT_TEXT.sub(r"\g<0>'", cell)
