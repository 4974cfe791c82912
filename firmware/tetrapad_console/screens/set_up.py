"""Before a game: its own options, who takes each seat, and whether it is practice."""

from tetrapad import games
from tetrapad_console.screens import starting
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console

_LEVELS = ("0", "2")
_FIRST_LEVELS = "0 2 2 2 2"
_TABLE_OPTIONS = (("Practice", ("no", "yes")),)


class SetUp(Menu):
    def __init__(self, console: "Console", entry: "games.Entry") -> None:
        super().__init__(console, entry.title)
        self.entry = entry
        self.rules = entry.load()
        self.options = self.rules.options + (_TABLE_OPTIONS if entry.most > 1 else ())
        last = console.saves.set_up_of(entry.id)
        self.newcomer = last is None
        self.chosen = {"Levels": (last or {}).get("Levels", _FIRST_LEVELS)}
        for name, values in self.options:
            self.chosen[name] = last[name] if last and last.get(name) in values else values[0]

    def players(self) -> int:
        return int(self.chosen.get("Players", self.entry.fewest))

    def rows(self) -> "list[Row]":
        options = [self._option_row(name, values) for name, values in self.options]
        seats = [self._player_row(player) for player in range(self.players())] if self.entry.most > 1 else []
        first = 1 if "Players" in self.chosen else 0  # how many play comes before who they are
        rows = [Row("row.start", self._start, self.entry.summary)] + options[:first] + seats + options[first:]
        return rows + [Row("row.rules", self._show_rules)]

    def _option_row(self, name: str, values: "tuple[str, ...]") -> Row:
        def change(by: int) -> None:
            self.chosen[name] = step(values, self.chosen[name], by)

        note = "note." + name
        return Row(name, note=note if say(note) != note else "", value=self.chosen[name], change=change)

    def _player_row(self, player: int) -> Row:
        levels = self.chosen["Levels"].split()

        def change(by: int) -> None:
            levels[player] = step(_LEVELS, levels[player], by)
            self.chosen["Levels"] = " ".join(levels)

        label = say("player").format(player + 1)
        return Row(label, note="note.level." + levels[player], value="level." + levels[player], change=change)

    def _show_rules(self, then: "Callable[[], None] | None" = None) -> None:
        from tetrapad_console.screens.how_to_play import HowToPlay

        self.console.open(HowToPlay(self.console, self.entry.title, self.rules, then))

    def _start(self) -> None:
        if self.newcomer:
            self._show_rules(lambda: starting.in_place_of_saved(self.console, self._deal))
        else:
            starting.in_place_of_saved(self.console, self._deal)

    def _deal(self) -> None:
        self.console.saves.remember_set_up(self.entry.id, self.chosen)
        settings = {name: self.chosen[name] for name, _ in self.options}
        if self.entry.most > 1:
            settings["Levels"] = " ".join(self.chosen["Levels"].split()[: self.players()])
        starting.new_game(self.console, self.entry.id, settings)
