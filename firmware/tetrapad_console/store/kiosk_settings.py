"""The owner's choices for kiosk mode: which games are on offer, and which event this is."""

from tetrapad import games
from tetrapad_console.store import scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.store.saves import Saves

_FIRST_OFFERS = ("puzzle", "crisis", "a2-1.2")  # in this order they also lead the visitor's menu


def change(saves: "Saves", name: str, value: "Any") -> bool:
    chosen = saves.read_json(scores.KIOSK)
    chosen[name] = value
    return saves.write_json(scores.KIOSK, chosen)


def candidates() -> "list[games.Entry]":
    """Every game that could be offered, the best for a newcomer first."""
    first = [entry for game_id in _FIRST_OFFERS for entry in games.catalogue() if entry.id == game_id]
    return first + [entry for entry in games.catalogue() if entry not in first]


def offers(saves: "Saves") -> "list[games.Entry]":
    chosen = saves.read_json(scores.KIOSK).get("games") or _FIRST_OFFERS
    return [entry for entry in candidates() if entry.id in chosen] or candidates()[:1]


def new_event(saves: "Saves") -> bool:
    return change(saves, "event", scores.latest_event(saves) + 1)


def tables_of_events(saves: "Saves", up_to: int) -> "list[str]":
    names = saves.storage.each(scores.PREFIX)
    return [name for name in names if scores.OWN < scores.event_of(name) <= up_to]
