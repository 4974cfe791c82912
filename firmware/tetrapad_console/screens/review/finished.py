"""The list of finished games."""

from tetrapad import games
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.menu import Menu
from tetrapad_console.store.library import FINISHED, game_id_of, number_of
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


class FinishedGames(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.finished", notes=False)
        self.files = sorted(console.hardware.storage.names(FINISHED), reverse=True)

    def show(self) -> None:
        if self.files:
            super().show()
        else:
            self.navigator.replace("question", "home.finished", "finished.none")

    def rows(self) -> "list[Row]":
        # There may be a hundred rows, so they share their action and their titles.
        open_selected = self._open
        ids = [game_id_of(file) for file in self.files]
        titles = {game_id: BODY.shorten(say(games.title_of(game_id)), 160) for game_id in set(ids)}
        return [
            Row(titles[game_id], open_selected, value=str(number_of(file))) for game_id, file in zip(ids, self.files)
        ]

    def _open(self) -> None:
        self.navigator.push("opening", self.files[self.list.selected], "review")
