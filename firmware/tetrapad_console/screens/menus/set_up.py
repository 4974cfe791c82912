"""Before a game: its own options, who takes each seat, and whether it is practice."""

from tetrapad import bots, games
from tetrapad_console import starting
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.menu import Menu, as_typed, step
from tetrapad_console.screens.menus.before_a_game import introduce
from tetrapad_console.session import BOTS, LEVELS, LINK, PERSON, ZERO
from tetrapad_console.store import unfinished
from tetrapad_console.store.bot_files import word_for
from tetrapad_console.store.saves import SET_UPS
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console

_FIRST_LEVELS = "0 2 2 2 2"
_TABLE_OPTIONS = (("Practice", ("no", "yes")), starting.TURN_CLOCK)
_STARTERS = tuple(f"player.{number}" for number in range(1, 6))


class SetUp(Menu):
    def __init__(
        self,
        console: "Console",
        game_id: str,
        tags: "dict[str, str] | None" = None,
        at_once: bool = False,
    ) -> None:
        """`tags` are a house game's.

        With `at_once` it is as if Start had been chosen, and any `tags` are those of the game to play again.
        """
        self.entry = entry = starting.entry_for(game_id, tags)
        self.title = as_typed(entry.title) if game_id == games.HOUSE or game_id.startswith(games.OWN) else entry.title
        super().__init__(console, self.title)
        self.at_once = at_once
        self.rules = entry.load()
        self.options = self.rules.options
        if entry.most > 1:
            starters = ("guess", "lot") + _STARTERS if self.rules.draws_for_seats else _STARTERS + ("lot",)
            self.options += (("FirstSeat", starters),) + _TABLE_OPTIONS
        self.seat_choices = [PERSON] + list(LEVELS) + [ZERO] * bots.learned(entry.id)
        if getattr(console.hardware.board, "LINK", None):
            self.seat_choices.append(LINK)
        self.seat_choices += [word_for(name) for name in console.hardware.storage.scripts(BOTS)]
        last = console.saves.read_json(SET_UPS).get("games", {}).get(entry.id)
        self.remembered = last
        self.chosen = {"Levels": (last or {}).get("Levels", _FIRST_LEVELS)}
        for name, values in self.options:
            self.chosen[name] = last[name] if last and last.get(name) in values else values[0]
        if at_once and tags:
            self._copy(tags)

    def levels(self) -> "list[str]":
        return self.chosen["Levels"].split()[: self.players()] if self.entry.most > 1 else []

    @property
    def kind(self) -> str:
        return unfinished.kind_of(self.entry.id, {"Levels": LINK} if LINK in self.levels() else self.entry.tags)

    def _copy(self, tags: "dict[str, str]") -> None:
        """Set it up as a game that has been played was, which may have come from a code or a record."""
        for name, values in self.options:
            if name != "FirstSeat":
                self.chosen[name] = tags[name] if tags.get(name) in values else values[0]
        levels = [level if level in self.seat_choices else PERSON for level in tags.get("Levels", "").split()[:5]]
        first = 1 if tags.get("Swapped") == "yes" else "12345".find(tags.get("Starter", "1")[:1])
        levels = levels[-first:] + levels[:-first]
        self.chosen["Levels"] = " ".join(levels + self.chosen["Levels"].split()[len(levels) :])

    def show(self) -> None:
        self.unfinished = unfinished.find(self.console.profile, self.kind)
        super().show()
        if self.at_once:
            self.at_once = False
            self.start()

    def players(self) -> int:
        return int(self.chosen.get("Players", self.entry.fewest))

    def rows(self) -> "list[Row]":
        absent = _STARTERS[self.players() :]
        if self.chosen.get("FirstSeat") in absent:
            self.chosen["FirstSeat"] = _STARTERS[0]
        options = [self._option_row(name, [v for v in values if v not in absent]) for name, values in self.options]
        seats = [self._player_row(player) for player in range(self.players())] if self.entry.most > 1 else []
        first = 1 if "Players" in self.chosen else 0  # how many play comes before who they are
        rows = [Row("row.start", self.start, self.entry.summary)] + options[:first] + seats + options[first:]
        if self.unfinished:
            rows.insert(0, Row("home.continue", self.resumes(self.unfinished), "home.continue.note"))
        if self.rules.coded:
            rows.append(Row("row.code", self.opens("code_entry", self._take_code), "row.code.note"))
        return rows + [Row("row.rules", self.opens("how_to_play", self.title, self.rules))]

    def _option_row(self, name: str, values: "list[str]") -> Row:
        def change(by: int) -> None:
            self.chosen[name] = step(values, self.chosen[name], by)

        label = "Starter" if name == "FirstSeat" and not self.rules.draws_for_seats else name
        note = "note." + label
        return Row(label, note=note if say(note) != note else "", value=self.chosen[name], change=change)

    def _player_row(self, player: int) -> Row:
        levels = self.chosen["Levels"].split()

        def change(by: int) -> None:
            levels[player] = step(self.seat_choices, levels[player], by)
            self.chosen["Levels"] = " ".join(levels)

        label = say("player").format(player + 1)
        if levels[player].endswith(".py"):
            name = levels[player][:-3].replace("%20", " ")
            return Row(label, note="note.level.own", value=BODY.shorten(name, 110), change=change)
        return Row(label, note="note.level." + levels[player], value="level." + levels[player], change=change)

    def start(self) -> None:
        self._lead_to(self._deal)

    def _take_code(self, code: str) -> None:
        self._lead_to(lambda: starting.new_game(self.console, self.entry, {"Code": code}))

    def _lead_to(self, deal: "Callable[[], None]") -> None:
        def start() -> None:
            starting.in_place_of_saved(self.console, self.kind, deal)

        if set(self.levels()) == {LINK}:
            self.tell(self.title, "link.nobody")
        elif self.remembered:
            start()
        else:
            introduce(self, (self.entry.id, self.title, self.rules), start, False)

    def _remember(self) -> None:
        saves = self.console.saves
        if self.chosen != self.remembered:
            stored = saves.read_json(SET_UPS)
            stored.setdefault("games", {})[self.entry.id] = self.chosen
            saves.write_json(SET_UPS, stored)

    def _deal(self) -> None:
        self._remember()
        first_seat = self.chosen.get("FirstSeat", "player.1")
        levels = self.chosen["Levels"].split()[:2]
        if first_seat == "guess" and PERSON in levels:
            self.navigator.push("guess", levels.index(PERSON), self._begin)
        elif first_seat in ("guess", "lot"):
            self._begin(self.console.hardware.seed() % self.players())
        else:
            self._begin(_STARTERS.index(first_seat) % self.players())

    def _begin(self, first_player: int) -> None:
        settings = {name: self.chosen[name] for name, _ in self.rules.options}
        settings.update(self.entry.tags)
        if self.entry.most > 1:
            levels = self.levels()
            if LINK in levels:
                settings["Unranked"] = LINK
            settings["Levels"] = " ".join(levels[first_player:] + levels[:first_player])
            settings.update(
                {name: self.chosen[name] for name, values in _TABLE_OPTIONS if self.chosen[name] != values[0]}
            )
        if first_player:
            settings.update({"Swapped": "yes"} if self.players() == 2 else {"Starter": str(first_player + 1)})
        starting.new_game(self.console, self.entry, settings)
