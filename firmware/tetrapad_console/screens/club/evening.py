"""The club evening's menus: the games of each round, and one game's result."""

from tetrapad import games
from tetrapad_console.screens.club.league import DRAWN, FILE, LOST, UNPLAYED, WON, load
from tetrapad_console.screens.fair.keeping import write_or_tell
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.club.league import League

_SCORES = {UNPLAYED: "", WON: "2-0", DRAWN: "1-1", LOST: "0-2"}


class Evening(Menu):
    """Each screen above this one saves what it changes, and this one reads the file again."""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.club")
        self.round = -1

    def show(self) -> None:
        self.league = league = load(self.console)
        if self.round < 0 and len(league.names) > 1:
            self.round = league.round_due()
        super().show()

    def rows(self) -> "list[Row]":
        league, count = self.league, len(self.league.names)
        players = Row("club.players", self._show_players, "club.players.note", str(count))
        game = Row("club.game", self._choose_game, value=games.title_of(league.game))
        if count < 2:
            return [players, game]
        self.round %= league.rounds()
        progress = say("club.progress").format(league.played(), count * (count - 1) // 2)
        rows = [Row("club.table", self._show_table, progress), self._round_row()]
        rows += [self._game_row(one, other) for one, other in league.pairs(self.round)]
        return rows + [players, game, Row("club.clear", self._ask_to_clear, "club.clear.note")]

    def _round_row(self) -> Row:
        def change(by: int) -> None:
            self.round += by

        busy = [player for pair in self.league.pairs(self.round) for player in pair]
        resting = [name for player, name in enumerate(self.league.names) if player not in busy]
        note = say("club.rests").format(resting[0]) if resting else ""
        return Row("club.round", note=note, value=f"{self.round + 1}/{self.league.rounds()}", change=change)

    def _game_row(self, one: int, other: int) -> Row:
        league = self.league
        return Row(
            say("club.pair").format(league.names[one], league.names[other]),
            lambda: self.console.open(Match(self.console, league, one, other)),
            "club.pair.note",
            _SCORES[league.results[one][other]],
        )

    def _show_table(self) -> None:
        from tetrapad_console.screens.club.cross_table import CrossTable

        self.console.open(CrossTable(self.console, self.league))

    def _show_players(self) -> None:
        from tetrapad_console.screens.club.choices import Players

        self.console.open(Players(self.console))

    def _choose_game(self) -> None:
        from tetrapad_console.screens.club.choices import Games

        self.console.open(Games(self.console, self.league))

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self.league.clear()
            self.round = self.list.selected = 0
            save_and_close(self.console, self.league)

        self.console.open(Question(self.console, "club.clear", "club.clear.words", "club.clear.yes", clear))


def save_and_close(console: "Console", league: "League") -> None:
    if write_or_tell(console, FILE, league.stored()):
        console.back()


class Match(Menu):
    """One game: play it here, or enter how it went on a real board."""

    def __init__(self, console: "Console", league: "League", one: int, other: int) -> None:
        self.names = league.names[one], league.names[other]
        super().__init__(console, say("club.pair").format(*self.names))
        self.league = league
        self.pair = one, other

    def rows(self) -> "list[Row]":
        first, second = self.names
        rows = [
            Row(say("club.won").format(first), lambda: self._enter(WON)),
            Row(say("club.won").format(second), lambda: self._enter(LOST)),
            Row("result.draw", lambda: self._enter(DRAWN)),
        ]
        if self.league.results[self.pair[0]][self.pair[1]] != UNPLAYED:
            return [Row("row.cancel", self.leave)] + rows + [Row("club.unplayed", lambda: self._enter(UNPLAYED))]
        return [Row("club.play", self._play, say("club.seats").format(first, second))] + rows

    def _enter(self, result: str) -> None:
        self.league.enter(self.pair[0], self.pair[1], result)
        save_and_close(self.console, self.league)

    def _play(self) -> None:
        from tetrapad_console.screens import starting

        console, game_id = self.console, self.league.game
        settings = dict(console.saves.settings.get("tags", {}).get(game_id, {}))  # such as the club's own deck
        settings["Club"] = " ".join(self.names)
        starting.in_place_of_saved(console, lambda: starting.new_game(console, game_id, settings))
