"""Before a race: how hard its puzzles are, and how many rounds it may have."""

from tetrapad.games.puzzle_codes import GRADES
from tetrapad_console import starting
from tetrapad_console.link import race
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.session import LINK, PERSON
from tetrapad_console.store import unfinished
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


class RaceSetUp(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "link.race")
        self.chosen = {"Race": race.LENGTHS[0], "Difficulty": GRADES[0], "Levels": PERSON + " " + LINK}

    def show(self) -> None:
        super().show()
        if not self.console.profile.trusted:  # a visitor is asked nothing
            self._deal()

    def rows(self) -> "list[Row]":
        kind = unfinished.kind_of("puzzle", self.chosen)
        return [
            Row("row.start", lambda: starting.in_place_of_saved(self.console, kind, self._deal), "link.race.note"),
            self._row("Difficulty", "Difficulty", GRADES),
            self._row("link.best_of", "Race", race.LENGTHS),
        ]

    def _row(self, label: str, name: str, values: "tuple[str, ...]") -> Row:
        def change(by: int) -> None:
            self.chosen[name] = step(values, self.chosen[name], by)

        return Row(label, value=self.chosen[name], change=change)

    def _deal(self) -> None:
        self.chosen["Seed"] = str(self.console.hardware.seed())
        starting.play(self.console, race.deal(self.chosen))
