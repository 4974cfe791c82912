"""Before a game: its own options, who takes each seat, and whether it is practice."""

from tetrapad import bots, games
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens import starting
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.session import BOTS, LEVELS, PERSON, ZERO
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console

_SET_UPS = "set-ups.json"  # how each game was last set up
_FIRST_LEVELS = "0 2 2 2 2"
_TABLE_OPTIONS = (("Practice", ("no", "yes")), ("TurnClock", ("off", "15", "30", "60")))
_FIRST_SEAT = (("FirstSeat", ("guess", "lot", "player.1", "player.2")),)


class SetUp(Menu):
    def __init__(self, console: "Console", entry: "games.Entry", players: int = 0) -> None:
        """`players` is 2 or 3 when the game was chosen from the list for two, or for three and more."""
        super().__init__(console, entry.title)
        self.entry = entry
        self.rules = entry.load()
        self.options = self.rules.options + (_FIRST_SEAT if self.rules.draws_for_seats else ())
        self.options += _TABLE_OPTIONS if entry.most > 1 else ()
        self.seat_choices = [PERSON] + list(LEVELS) + [ZERO] * bots.learned(entry.id)
        self.seat_choices += console.hardware.storage.scripts(BOTS)
        last = console.saves.read_json(_SET_UPS, {}).get("games", {}).get(entry.id)
        self.remembered = last
        self.chosen = {"Levels": (last or {}).get("Levels", _FIRST_LEVELS)}
        for name, values in self.options:
            self.chosen[name] = last[name] if last and last.get(name) in values else values[0]
        if "Players" in self.chosen and players and min(self.players(), 3) != players:
            self.chosen["Players"] = str(players)

    def players(self) -> int:
        return int(self.chosen.get("Players", self.entry.fewest))

    def rows(self) -> "list[Row]":
        options = [self._option_row(name, values) for name, values in self.options]
        seats = [self._player_row(player) for player in range(self.players())] if self.entry.most > 1 else []
        first = 1 if "Players" in self.chosen else 0  # how many play comes before who they are
        rows = [Row("row.start", self.start, self.entry.summary)] + options[:first] + seats + options[first:]
        if getattr(self.rules, "coded", False):
            rows.append(Row("row.code", self._ask_code, "row.code.note"))
        return rows + [Row("row.rules", self._show_rules)]

    def _option_row(self, name: str, values: "tuple[str, ...]") -> Row:
        def change(by: int) -> None:
            self.chosen[name] = step(values, self.chosen[name], by)

        note = "note." + name
        return Row(name, note=note if say(note) != note else "", value=self.chosen[name], change=change)

    def _player_row(self, player: int) -> Row:
        levels = self.chosen["Levels"].split()

        def change(by: int) -> None:
            levels[player] = step(self.seat_choices, levels[player], by)
            self.chosen["Levels"] = " ".join(levels)

        label = say("player").format(player + 1)
        if levels[player].endswith(".py"):
            return Row(label, note="note.level.own", value=BODY.shorten(levels[player][:-3], 110), change=change)
        return Row(label, note="note.level." + levels[player], value="level." + levels[player], change=change)

    def _show_rules(self, then: "Callable[[], None] | None" = None) -> None:
        from tetrapad_console.screens.how_to_play import HowToPlay

        self.console.open(HowToPlay(self.console, self.entry.title, self.rules, then))

    def start(self) -> None:
        if self.remembered is None:
            self._show_rules(lambda: starting.in_place_of_saved(self.console, self._deal))
        else:
            starting.in_place_of_saved(self.console, self._deal)

    def _ask_code(self) -> None:
        from tetrapad_console.screens.solving.code_entry import ask

        def begin(code: str) -> None:
            starting.new_game(self.console, self.entry.id, {"Code": code})

        ask(self.console, lambda code: starting.in_place_of_saved(self.console, lambda: begin(code)))

    def _remember(self) -> None:
        saves = self.console.saves
        if self.chosen != self.remembered and not self.console.kiosk:
            stored = saves.read_json(_SET_UPS, {"version": 1})
            stored.setdefault("games", {})[self.entry.id] = self.chosen
            saves.write_json(_SET_UPS, stored)

    def modules(self) -> "tuple[str, ...]":
        return super().modules() + (self.rules.__module__, "tetrapad_console.screens.how_to_play")

    def _deal(self) -> None:
        self._remember()
        first_seat = self.chosen.get("FirstSeat", "player.1")
        levels = self.chosen["Levels"].split()[:2]
        if first_seat == "guess" and PERSON in levels:
            from tetrapad_console.screens.guess import Guess

            self.console.open(Guess(self.console, levels.index(PERSON), self._begin))
        elif first_seat in ("guess", "lot"):
            self._begin(self.console.hardware.seed() % 2)
        else:
            self._begin(1 if first_seat == "player.2" else 0)

    def _begin(self, first_player: int) -> None:
        settings = {name: self.chosen[name] for name, _ in self.rules.options}
        settings.update(self.entry.tags)
        settings.update(self.console.saves.settings.get("tags", {}).get(self.entry.id, {}))
        if self.entry.most > 1:
            levels = self.chosen["Levels"].split()[: self.players()]
            settings["Levels"] = " ".join(levels[first_player:] + levels[:first_player])
            settings.update(
                {name: self.chosen[name] for name, values in _TABLE_OPTIONS if self.chosen[name] != values[0]}
            )
        if first_player:
            settings["Swapped"] = "yes"
        starting.new_game(self.console, self.entry.id, settings)
