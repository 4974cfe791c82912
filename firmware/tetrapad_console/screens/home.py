"""The first screen. It imports the others only when they are opened, so that it is up quickly."""

from tetrapad import games
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.text import say
from tetrapad_console.widgets.logo import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_GROUPS = (("home.one", 1, 1), ("home.two", 2, 2), ("home.more", 3, 5))  # with the fewest and most players
_PLACES = (  # a row, and the module and function that open it
    ("home.learn", "fair", "open_tutorials"),
    ("home.own", "inventing", "open_menu"),
    ("home.scores", "fair", "open_scores"),
    ("home.finished", "library", "open_finished"),
    ("home.gallery", "library", "open_gallery"),
    ("home.club", "fair", "open_club"),
    ("home.settings", "settings", "open_settings"),
)


class Home(Menu):
    back_hint = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "", Logo(console.layout.logo, console.hardware.board))

    def rows(self) -> "list[Row]":
        rows = [self._row("home.continue", "starting", "resume")] if self.console.saves.has_game else []
        rows.append(game_row(self.console, games.catalogue()[0]))
        rows += [self._group_row(*group) for group in _GROUPS]
        return rows + [self._row(*place) for place in _PLACES]

    def _group_row(self, title: str, fewest: int, most: int) -> Row:
        entries = [entry for entry in games.catalogue() if entry.fewest <= most and entry.most >= fewest]
        return Row(title, lambda: self.console.open(Group(self.console, title, entries, fewest)), title + ".note")

    def _row(self, label: str, module: str, opener: str) -> Row:
        def enter() -> None:
            getattr(__import__("tetrapad_console.screens." + module, None, None, [opener]), opener)(self.console)

        return Row(label, enter, label + ".note")

    def modules(self) -> "tuple[str, ...]":
        return super().modules() + ("tetrapad.games.listing",)

    def tick(self, ms: int) -> None:
        damaged = self.console.hardware.storage.damaged
        if damaged:
            self.console.open(Question(self.console, "damaged.title", say("damaged.words").format(damaged.pop())))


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
