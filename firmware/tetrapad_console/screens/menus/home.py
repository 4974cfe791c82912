"""The owner's front screen, and its lists of games."""

from tetrapad import games
from tetrapad_console.screens.menu import Menu
from tetrapad_console.screens.notices import tell_of_files
from tetrapad_console.store.library import PICTURE
from tetrapad_console.store.room import LOW
from tetrapad_console.widgets.logo import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console


class Home(Menu):
    back_hint = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "", Logo(console.layout.logo, console.hardware.board))

    def rows(self) -> "list[Row]":
        first = games.catalogue()[0]
        profile = self.console.profile
        rows = [_row("home.continue", self.opens("opening", profile.game_file, "play"))] if profile.has_game() else []
        if self.console.saves.storage.free() <= LOW:
            rows.append(_row("room.low", self.opens("room")))
        return rows + [
            Row(first.title, self.opens("set_up", first.id), first.summary),
            _row("home.one", self.opens("games", "home.one", 1, 1)),
            _row("home.two", self.opens("games", "home.two", 2, 2)),
            _row("home.more", self.opens("games", "home.more", 3, 5)),
            _row("home.learn", self.opens("lessons")),
            _row("home.own", self.opens("own_games")),
            _row("home.scores", self.opens("scores", profile.event(), True)),
            _row("home.finished", self.opens("finished")),
            _row("home.gallery", self._show_gallery),
            _row("home.club", self.opens("club")),
            _row("home.settings", self.opens("settings")),
        ]

    def _show_gallery(self) -> None:
        latest = max(self.console.saves.storage.each(PICTURE), default="")
        if latest:
            self.navigator.push("opening", latest, "gallery")
        else:
            self.tell("home.gallery", "gallery.none")

    def show(self) -> None:
        super().show()
        tell_of_files(self)


def _row(label: str, action: "Callable[[], None]") -> Row:
    return Row(label, action, label + ".note")


class Games(Menu):
    """The games that from `fewest` to `most` players can play."""

    def __init__(self, console: "Console", title: str, fewest: int, most: int) -> None:
        super().__init__(console, title)
        self.fewest, self.most = fewest, most

    def rows(self) -> "list[Row]":
        entries = [entry for entry in games.catalogue() if entry.fewest <= self.most and entry.most >= self.fewest]
        return [Row(entry.title, self.opens("set_up", entry.id, None, self.fewest), entry.summary) for entry in entries]
