"""The club evening's menus: the games of each round, and one game's result."""

from tetrapad import games
from tetrapad_console.screens.menu import Menu
from tetrapad_console.store.league import DRAWN, LOST, UNPLAYED, WON, load, save
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.store.league import League

_SCORES = {UNPLAYED: "", WON: "2-0", DRAWN: "1-1", LOST: "0-2"}


class ClubMenu(Menu):
    def save_and_close(self, league: "League") -> None:
        if self.tell_unless(save(self.console.saves, league)):
            self.navigator.pop()


class Evening(ClubMenu):
    """Each screen above this one saves what it changes, and this one reads the file again."""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.club")
        self.round = 0
        self.game = ""  # the one whose round is on show

    def show(self) -> None:
        self.league = league = load(self.console.saves)
        if self.game != league.game and len(league.names) > 1:
            self.game = league.game
            self.round = league.round_due()
        super().show()

    def rows(self) -> "list[Row]":
        league, count = self.league, len(self.league.names)
        players = Row("club.players", self.opens("club_players"), "club.players.note", str(count))
        game = Row("club.game", self.opens("club_games", league), "club.game.note", games.title_of(league.game))
        if count < 2:
            return [players, game]
        self.round %= league.rounds()
        progress = say("club.progress").format(league.played(), count * (count - 1) // 2)
        rows = [Row("club.table", self.opens("standings", league), progress), self._round_row()]
        rows += [self._game_row(one, other) for one, other in league.pairs(self.round)]
        options = Row("club.options", self.opens("club_options", league), "club.options.note")
        return rows + [players, game, options, Row("club.clear", self._ask_to_clear, "club.clear.note")]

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
            self.opens("match", league, one, other),
            "club.pair.note",
            _SCORES[league.result(one, other)],
        )

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self.league.clear()
            self.round = self.list.selected = 0
            self.save_and_close(self.league)

        self.navigator.push("question", "club.clear", "club.clear.words", "club.clear.yes", clear)


class Match(ClubMenu):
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
        if self.league.result(*self.pair) != UNPLAYED:
            return [Row("row.cancel", self.leave)] + rows + [Row("club.unplayed", lambda: self._enter(UNPLAYED))]
        return [Row("club.play", self._play, say("club.seats").format(first, second))] + rows

    def _enter(self, result: str) -> None:
        self.league.enter(self.pair[0], self.pair[1], result)
        self.save_and_close(self.league)

    def _play(self) -> None:
        from tetrapad_console import starting
        from tetrapad_console.screens.menus.before_a_game import introduce

        entry = starting.entry_for(self.league.game)
        settings = dict(
            self.league.options.get(entry.id, {}), Club=" ".join(self.names), Evening=str(self.league.evening)
        )

        def start() -> None:
            starting.in_place_of_saved(self.console, "club", lambda: starting.new_game(self.console, entry, settings))

        introduce(self, (entry.id, entry.title, entry.load()), start, True)
