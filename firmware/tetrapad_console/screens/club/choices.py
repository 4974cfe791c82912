"""Who plays on a club evening, and at what."""

from tetrapad import games
from tetrapad_console.screens.club.evening import save_and_close
from tetrapad_console.screens.club.league import FILE, MOST_PLAYERS, load
from tetrapad_console.screens.fair.keeping import write_or_tell
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.screens.scoring.initials import Initials
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.club.league import League


class Players(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "club.players")

    def rows(self) -> "list[Row]":
        self.league = load(self.console)
        add = Row("club.add", self._ask_name, say("club.add.note").format(MOST_PLAYERS))
        return [add] + [self._player_row(player) for player in range(len(self.league.names))]

    def _player_row(self, player: int) -> Row:
        def remove() -> None:
            league = load(self.console)
            league.remove(player)
            save_and_close(self.console, league)

        def ask() -> None:
            words = say("club.remove.words").format(name)
            self.console.open(Question(self.console, name, words, "club.remove", remove))

        name = self.league.names[player]
        return Row(name, ask, "club.remove.note")

    def _ask_name(self) -> None:
        console = self.console
        if len(self.league.names) < MOST_PLAYERS:
            console.open(Initials(console, "club.add", "club.initials", self._add))
        else:
            console.open(Question(console, "club.add", say("club.full").format(MOST_PLAYERS)))

    def _add(self, name: str) -> None:
        if name in self.league.names:
            self.console.open(Question(self.console, "club.add", say("club.taken").format(name)))
        else:
            self.league.add(name)
            write_or_tell(self.console, FILE, self.league.stored())
            self.refresh()


class Games(Menu):
    def __init__(self, console: "Console", league: "League") -> None:
        super().__init__(console, "club.game")
        self.league = league

    def rows(self) -> "list[Row]":
        return [self._row(entry) for entry in games.catalogue() if entry.fewest == 2]

    def _row(self, entry: "games.Entry") -> Row:
        def choose() -> None:
            self.league.game = entry.id
            save_and_close(self.console, self.league)

        return Row(entry.title, choose, entry.summary)
