"""The first screen. It imports the others only when they are opened, so that it is up quickly."""

from tetrapad import games
from tetrapad_console.screens.menu import Menu
from tetrapad_console.screens.sound_row import sound_rows
from tetrapad_console.widgets.headings import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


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
        rows += [game_row(self.console, entry) for entry in games.CATALOGUE]
        return rows + sound_rows(self.console)

    def _resume(self) -> None:
        from tetrapad_console.screens.starting import resume

        resume(self.console)


def game_row(console: "Console", entry: "games.Entry") -> Row:
    def set_up() -> None:
        from tetrapad_console.screens.set_up import SetUp

        console.open(SetUp(console, entry))

    return Row(entry.title, set_up, entry.summary)
