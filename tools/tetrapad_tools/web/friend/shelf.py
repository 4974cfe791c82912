"""The matches among the saves, a file each. They are apart from the console's unfinished games."""

from tetrapad_console.profiles import Owner
from tetrapad_console.session import Session, pack, unpack
from tetrapad_console.store.ending import end_game
from tetrapad_tools.web.friend.match import Match, Refusal, check_follows, from_link, from_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console

PREFIX = "friend-"
MOST_LETTERS = 24  # of a friend's name


def file_of(key: str) -> str:
    return f"{PREFIX}{key}.json"


class Shelf:
    def __init__(self, console: "Console") -> None:
        self.console = console
        self.saves = console.saves

    def stored(self) -> "list[dict[str, Any]]":
        """What each file holds, the latest to change first."""
        files = [self.saves.read_json(name) for name in self.saves.storage.names(PREFIX) if name.endswith(".json")]
        return sorted([file for file in files if "match" in file], key=lambda file: -file["order"])

    def load(self, key: str) -> "Match | None":
        text = self.saves.read_json(file_of(key)).get("match")
        if file_of(key) in self.saves.storage.later:
            raise Refusal("later")
        return from_text(text) if text else None

    def keep(self, match: Match) -> None:
        """Save a match that has changed, and file it if that has ended it.

        The page stores all that one call changes as one step, so a game is filed once.
        """
        stored = {"name": ""}
        stored.update(self.saves.read_json(file_of(match.key)))
        if match.game.over:
            game = unpack(pack(match.game))
            game.tags["Levels"] = "0 0"  # two people, which sets no record
            end_game(_Filer(self.console, file_of(match.key)), Session(game))
        order = max([0] + [file["order"] for file in self.stored()]) + 1
        # The list shows the rest without playing every game through.
        news = {"match": match.text(match.player), "order": order, "key": match.key, "game": match.game_id}
        news.update({"state": _state_of(match), "moves": len(match.game.moves), "send": match.owes_link()})
        self.saves.write_json(file_of(match.key), dict(stored, **news))

    def receive(self, link: str) -> Match:
        """Take in a friend's link, or raise Refusal."""
        sent = from_link(link)
        known = self.load(sent.key)
        if known:
            check_follows(known, sent)
        self.keep(sent)
        return sent

    def rename(self, key: str, name: str) -> None:
        self._change(key, "name", name[:MOST_LETTERS])

    def remove(self, key: str) -> None:
        """A finished match only leaves the list, or its last link could file it again."""
        if self.saves.read_json(file_of(key)).get("state") not in ("yours", "theirs"):
            self._change(key, "hidden", True)
        else:
            self.saves.storage.remove(file_of(key))

    def _change(self, key: str, name: str, value: "Any") -> None:
        stored = self.saves.read_json(file_of(key))
        if "match" in stored:
            stored[name] = value
            self.saves.write_json(file_of(key), stored)


class _Filer(Owner):
    """The end of a game removes the profile's game file. For a match that must be its own, and not the owner's."""

    def __init__(self, console: "Console", file: str) -> None:
        super().__init__(console)
        self.usual_file = file


def _state_of(match: Match) -> str:
    game, winners = match.game, match.game.winners()
    if not game.over:
        return "yours" if match.is_my_turn() else "theirs"
    if len(winners) != 1:
        return "over"
    return "won" if winners == [match.player] else "lost"
