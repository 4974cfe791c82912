"""The owner's choices for kiosk mode: which games are on offer, and which event this is."""

from tetrapad import games
from tetrapad_console import scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console

_FIRST_OFFERS = ("puzzle", "crisis", "a2-1.2")  # in this order they also lead the visitor's menu


def load(console: "Console") -> "dict[str, Any]":
    stand = scores.load(console, scores.KIOSK)
    stand["games"] = stand.get("games") or list(_FIRST_OFFERS)
    return stand


def candidates() -> "list[games.Entry]":
    """Every game that could be offered, the best for a newcomer first."""
    first = [entry for game_id in _FIRST_OFFERS for entry in games.catalogue() if entry.id == game_id]
    return first + [entry for entry in games.catalogue() if entry not in first]


def offers(console: "Console") -> "list[games.Entry]":
    chosen = load(console)["games"]
    return [entry for entry in candidates() if entry.id in chosen] or candidates()[:1]
