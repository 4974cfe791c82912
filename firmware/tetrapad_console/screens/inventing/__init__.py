"""Your own games: those made from house rules, those written in Python, and the deck of Crisis."""

from tetrapad import games
from tetrapad.errors import RuleError
from tetrapad.games import own
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.inventing.shelf import MOST_GAMES, Shelf
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


def open_menu(console: "Console") -> None:
    own.make_folders()
    menu = OwnGames(console)
    console.open(menu)
    if menu.shelf.damaged:
        tell(console, "unreadable.title", "unreadable.words")


def as_typed(name: str) -> str:
    """Someone's own name for a game, safe from `say`: no key ends in a space, so a game called Flip stays Flip."""
    return BODY.shorten(name, 200) + " "


def tell(console: "Console", title: str, words: str) -> None:
    console.open(Question(console, title, words))


def set_up(console: "Console", entry: "games.Entry") -> None:
    from tetrapad_console.screens.set_up import SetUp

    entry.title = as_typed(entry.title)
    console.open(SetUp(console, entry))


class OwnGames(Menu):
    """Nothing is loaded until it is chosen, so a broken game harms only itself."""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.own")
        self.shelf = Shelf(console.hardware.storage)

    def rows(self) -> "list[Row]":
        rows = [self._house_row(index) for index in range(len(self.shelf.games))]
        rows += [self._file_row(path) for path in own.paths()]
        rows.append(Row("own.invent", self._invent, "own.invent.note"))
        rows.append(Row("own.deck", self._edit_deck, "own.deck.note"))
        rows.append(Row("own.python", lambda: tell(self.console, "own.python", "own.python.words"), "own.python.note"))
        return rows

    def _house_row(self, index: int) -> Row:
        tags = self.shelf.games[index]
        note = say("own.house.note").format(tags["Players"])
        return Row(as_typed(tags["Title"]), lambda: self.open_house(index), note)

    def _file_row(self, path: str) -> Row:
        title = games.title_of(own.id_of(path))
        return Row(as_typed(title), lambda: self._open_file(path), as_typed(own.name_of(path)))

    def open_house(self, index: int) -> None:
        from tetrapad_console.screens.inventing.house_rules import HouseGame

        self.list.selected = index
        self.console.open(HouseGame(self, index))

    def _open_file(self, path: str) -> None:
        try:
            entry = own.OwnEntry(path)
        except RuleError as error:
            tell(self.console, "own.broken", str(error)[:110])
        else:
            set_up(self.console, entry)

    def _invent(self) -> None:
        from tetrapad_console.screens.inventing.house_rules import Builder

        if self.shelf.unreadable:
            tell(self.console, "own.invent", "own.later")
        elif len(self.shelf.games) >= MOST_GAMES:
            tell(self.console, "own.invent", say("own.full").format(MOST_GAMES))
        else:
            self.console.open(Builder(self, len(self.shelf.games)))

    def _edit_deck(self) -> None:
        from tetrapad_console.screens.inventing.deck import Deck

        self.console.open(Deck(self.console))
