"""Who plays on a club evening, at what, and with which options."""

from tetrapad import games
from tetrapad_console.screens.club.evening import ClubMenu
from tetrapad_console.screens.menu import step
from tetrapad_console.starting import TURN_CLOCK, entry_for
from tetrapad_console.store.league import MOST_PLAYERS, UNPLAYED, load, save
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.store.league import League


class Players(ClubMenu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "club.players")

    def rows(self) -> "list[Row]":
        self.league = load(self.console.saves)
        add = Row("club.add", self._ask_name, say("club.add.note").format(MOST_PLAYERS))
        return [add] + [self._player_row(player) for player in range(len(self.league.names))]

    def _player_row(self, player: int) -> Row:
        def remove() -> None:
            league = load(self.console.saves)
            league.remove(player)
            self.save_and_close(league)

        def ask() -> None:
            words = say("club.remove.words").format(name)
            self.navigator.push("question", name, words, "club.remove", remove)

        name = self.league.names[player]
        return Row(name, ask, "club.remove.note")

    def _ask_name(self) -> None:
        if len(self.league.names) < MOST_PLAYERS:
            self.navigator.push("initials", "club.add", "club.initials", self._add)
        else:
            self.tell("club.add", say("club.full").format(MOST_PLAYERS))

    def _add(self, name: str) -> None:
        if name in self.league.names:
            self.tell("club.add", say("club.taken").format(name))
        else:
            self.league.add(name)
            self.tell_unless(save(self.console.saves, self.league))


class Games(ClubMenu):
    def __init__(self, console: "Console", league: "League") -> None:
        super().__init__(console, "club.game")
        self.league = league

    def rows(self) -> "list[Row]":
        return [self._row(entry) for entry in games.catalogue() if entry.fewest == 2]

    def _row(self, entry: "games.Entry") -> Row:
        def choose() -> None:
            self.league.choose(entry.id)
            self.save_and_close(self.league)

        played = sum(result != UNPLAYED for result in self.league.tables.get(entry.id, {}).values())
        return Row(entry.title, choose, entry.summary, say("club.played").format(played) if played else "")


class Options(ClubMenu):
    """How the club's game is dealt. There are always two players, and no help."""

    def __init__(self, console: "Console", league: "League") -> None:
        super().__init__(console, "club.options")
        self.league = league
        options = entry_for(league.game).load().options
        self.options = [option for option in options if option[0] != "Players"] + [TURN_CLOCK]

    def rows(self) -> "list[Row]":
        return [self._row(name, values) for name, values in self.options]

    def _row(self, name: str, values: "tuple[str, ...]") -> Row:
        chosen = self.league.options.setdefault(self.league.game, {})

        def change(by: int) -> None:
            chosen[name] = step(values, chosen.get(name, values[0]), by)
            self.tell_unless(save(self.console.saves, self.league))

        return Row(name, None, "note." + name, chosen.get(name, values[0]), change)
