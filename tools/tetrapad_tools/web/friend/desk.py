"""What the page's Friend window can ask for. Import it before the console is made, so that no screen is unloaded."""

import os
import sys

from tetrapad import games
from tetrapad_console.store import player
from tetrapad_console.text import say
from tetrapad_tools.web.friend import screens
from tetrapad_tools.web.friend.match import Match, Refusal, entries, options_of
from tetrapad_tools.web.friend.shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tetrapad_console.console import Console

ROUTES = {"friend": "FriendBoard", "friend_pause": "FriendPause", "friend_result": "FriendResult"}

sys.modules["tetrapad_console.screens.friend"] = screens  # where the navigator looks for a screen


class Desk:
    def __init__(self, console: "Console", show: "Callable[[str], None]") -> None:
        """`show` opens the window: at a match's link if it is given a key, and otherwise at the list."""
        self.console = console
        self.show = show
        self.shelf = Shelf(console)
        navigator: Any = console.navigator
        find = navigator.find
        navigator.find = lambda route: ("friend", ROUTES[route], "-", []) if route in ROUTES else find(route)

    def games(self) -> "list[dict[str, Any]]":
        """What can be started, in the console's words."""
        return [
            {
                "id": entry.id,
                "title": say(entry.title),
                "summary": say(entry.summary),
                "options": [
                    [say(name), [[value, say(value)] for value in values]] for name, values in options_of(entry)
                ],
            }
            for entry in entries()
        ]

    def matches(self) -> "list[dict[str, Any]]":
        return [
            {name: stored[name] for name in ("key", "game", "name", "state", "moves", "send")}
            for stored in self.shelf.stored()
            if not stored.get("hidden")
        ]

    def start(self, game_id: str, settings: "list[str]", i_start: bool, name: str) -> None:
        key, seed = os.urandom(4).hex(), self.console.hardware.seed()
        match = Match(key, game_id, seed, settings, 0)
        if match.is_my_turn() != i_start:
            match.player = 1
        self.shelf.keep(match)
        self.shelf.rename(key, name)
        self._sit_down(match, True)

    def receive(self, link: str) -> "dict[str, Any]":
        """Says why it is `refused`, or else whether it has moves of this seat that are `unchecked`."""
        before = [stored["key"] for stored in self.shelf.stored()]
        try:
            match = self.shelf.receive(link)
        except Refusal as refusal:
            return {"refused": refusal.args[0]}
        self._sit_down(match, False)
        return {"unchecked": match.key not in before and match.player in match.movers}

    def open(self, key: str) -> str:
        """Returns why not, if the rules have been edited since a match was saved."""
        try:
            match = self.shelf.load(key)
        except Refusal as refusal:
            return str(refusal.args[0])
        if match:
            self._sit_down(match, False)
        return ""

    def link(self, key: str) -> str:
        """The link that the friend is owed, or "" if there is none."""
        try:
            match = self.shelf.load(key)
        except Refusal:
            return ""
        return match.link() if match and match.owes_link() else ""

    def rename(self, key: str, name: str) -> None:
        self.shelf.rename(key, name)

    def remove(self, key: str) -> None:
        self.shelf.remove(key)
        if self.on_show() == key:
            self.console.navigator.home()

    def on_show(self) -> str:
        """The key of the unfinished match on the console, whose record would give its deal away. Otherwise ""."""
        stack = self.console.navigator.stack
        return str(stack[0].match.key) if stack and stack[0].route == "friend" and not stack[0].game.over else ""

    def _sit_down(self, match: Match, fresh: bool) -> None:
        """Show a match's board, and over it the rules of a game that is new to the player."""
        navigator, profile = self.console.navigator, self.console.profile
        for screen in navigator.stack:
            if screen.route == "play" and not screen.game.over:
                profile.keep_game(screen.session)  # with its clock stopped, as Quit does
        met = player.recall(profile, "met", [])

        def board() -> None:
            navigator.start("friend", self, match, fresh)

        def go_on() -> None:
            player.remember(profile, "met", sorted(met + [match.game_id]))
            board()

        if match.game_id in met or match.player in match.movers or not match.is_my_turn():
            board()
        else:
            navigator.start("how_to_play", games.title_of(match.game_id), type(match.game), go_on)
