"""A visitor's result, which leads straight to another game."""

from tetrapad import games
from tetrapad_console import starting
from tetrapad_console.screens.play.result import Result
from tetrapad_console.widgets.rows import Row


class VisitorResult(Result):
    def worth_signing(self) -> bool:
        """At a stand, every place in the table is on show."""
        return True

    def onward_rows(self) -> "list[Row]":
        rows = [Row("result.again", lambda: self._play(0))]
        if self._difficulty(1) != self._difficulty(0):
            rows.append(Row("result.harder", lambda: self._play(1)))
        return rows

    def _difficulty(self, harder: int) -> "dict[str, str]":
        """The setting that is so many steps above this game's, or the top one. Empty if the game has none."""
        values, now = dict(self.game.options).get("Difficulty", ()), self.game.tags.get("Difficulty")
        return {"Difficulty": values[min(values.index(now) + harder, len(values) - 1)]} if now in values else {}

    def _play(self, harder: int) -> None:
        entry = games.entry_of(self.game)
        if entry:
            starting.quick_game(self.console, entry, self.session.levels[-1], self._difficulty(harder))
