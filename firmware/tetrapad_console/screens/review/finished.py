"""The list of finished games."""

from tetrapad import games
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.pages import Pages
from tetrapad_console.store.library import FINISHED, game_id_of, number_of
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from tetrapad_console.console import Console


class FinishedGames(Pages):
    nothing = ("home.finished", "finished.none")

    def __init__(self, console: "Console", after: "Any" = ()) -> None:
        super().__init__(console, "home.finished", notes=False)
        self.after = tuple(after)

    def items(self) -> "Iterable[tuple[int, str]]":
        return ((-number_of(file), file) for file in self.console.saves.storage.each(FINISHED))

    def row(self, item: "tuple[int, str]") -> Row:
        title = BODY.shorten(say(games.title_of(game_id_of(item[1]))), 160)
        return Row(title, self.opens("opening", item[1], "review"), value=str(-item[0]))

    def turn(self, after: "Any") -> None:
        self.navigator.replace("finished", after)
