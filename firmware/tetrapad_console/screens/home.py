"""The first screen. It imports the others only when they are opened, so that it is up quickly."""

from tetrapad import games
from tetrapad_console.screens.menu import Menu
from tetrapad_console.screens.sound_row import sound_rows
from tetrapad_console.widgets.headings import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_GROUPS = (("home.one", 1, 1), ("home.two", 2, 2), ("home.more", 3, 5))  # with the fewest and most players


class Home(Menu):
    back_hint = ""

    def __init__(self, console: "Console") -> None:
        layout = console.layout
        super().__init__(console, "", Logo((0, 0, layout.width, 38 if layout.short else 58)))

    def show(self) -> None:
        if self.console.saves.has_game:
            self.list.selected = 0
        super().show()

    def rows(self) -> "list[Row]":
        rows = [Row("home.continue", self._resume, "home.continue.note")] if self.console.saves.has_game else []
        rows.append(game_row(self.console, games.CATALOGUE[0]))
        rows += [self._group_row(*group) for group in _GROUPS]
        rows.append(Row("home.own", self._own_games, "home.own.note"))
        rows.append(Row("home.finished", self._finished, "home.finished.note"))
        rows.append(Row("home.gallery", self._gallery, "home.gallery.note"))
        return rows + sound_rows(self.console)

    def _group_row(self, title: str, fewest: int, most: int) -> Row:
        entries = [entry for entry in games.CATALOGUE if entry.fewest <= most and entry.most >= fewest]
        return Row(title, lambda: self.console.open(Group(self.console, title, entries, fewest)), title + ".note")

    def _own_games(self) -> None:
        from tetrapad_console.screens.inventing import open_menu

        open_menu(self.console)

    def _finished(self) -> None:
        from tetrapad_console.screens.library import open_finished

        open_finished(self.console)

    def _gallery(self) -> None:
        from tetrapad_console.screens.library import open_gallery

        open_gallery(self.console)

    def _resume(self) -> None:
        from tetrapad_console.screens.starting import resume

        resume(self.console)


class Group(Menu):
    """The games for some number of players."""

    def __init__(self, console: "Console", title: str, entries: "list[games.Entry]", players: int) -> None:
        super().__init__(console, title)
        self.entries = entries
        self.players = players

    def rows(self) -> "list[Row]":
        return [game_row(self.console, entry, self.players) for entry in self.entries]


def game_row(console: "Console", entry: "games.Entry", players: int = 0) -> Row:
    def set_up() -> None:
        from tetrapad_console.screens.set_up import SetUp

        console.open(SetUp(console, entry, players))

    return Row(entry.title, set_up, entry.summary)
