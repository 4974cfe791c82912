"""The ladder of rivals: how many of them the owner has beaten, at each of its games."""

from tetrapad_console.session import LEVELS, ZERO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.session import Session
    from tetrapad_console.store.saves import Saves

FILE = "rivals.json"
GAMES = ("crisis", "a2-1.2")
RIVALS = LEVELS + (ZERO,)  # their levels. A game's Rival tag, and the phrase "rival.1", count from 1


def beaten(saves: "Saves", game_id: str) -> int:
    count: int = saves.read_json(FILE).get("beaten", {}).get(game_id, 0)
    return count


def rival_in(session: "Session") -> int:
    """Which rival a game is against, from 1, or 0 if the ladder did not deal it."""
    for number, level in enumerate(RIVALS, 1):
        if session.game.tags.get("Rival") == str(number) and level in session.levels and len(session.people()) == 1:
            return number
    return 0


def after(saves: "Saves", session: "Session") -> "dict[str, Any] | None":
    """What the file should hold now that a game is over, if that has changed."""
    game, stored = session.game, saves.read_json(FILE)
    fair = game.tags.get("Helped") != "yes" and not session.unranked() and FILE not in saves.storage.later
    if not fair or game.winners() != session.people() or rival_in(session) <= beaten(saves, game.id):
        return None
    stored.setdefault("beaten", {})[game.id] = rival_in(session)
    return stored
