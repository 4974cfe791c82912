"""An event's tables: the list of them, and each one, from which the owner may delete an entry."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.pages import Pages
from tetrapad_console.screens.screen import Screen
from tetrapad_console.store import scores
from tetrapad_console.text import say
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.leaderboard import describe, title_of, value_text, widgets_for
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from tetrapad_console.console import Console
    from tetrapad_console.store.scores import Table


class Tables(Pages):
    nothing = ("home.scores", "scores.none")

    def __init__(self, console: "Console", event: int, may_delete: bool, after: "Any" = ()) -> None:
        super().__init__(console, "home.scores")
        self.event = event
        self.may_delete = may_delete
        self.after = tuple(after)

    def items(self) -> "Iterator[tuple[bool, str, str, str, str]]":
        """Tables with a record come first, and each game's tables stay together."""
        for name in scores.names(self.console.saves, self.event):
            table = scores.read(self.console.saves, name)
            if table:
                best = value_text(table, 0) if table["best"] else ""
                yield not best, title_of(table), describe(table), name, best

    def row(self, item: "tuple[bool, str, str, str, str]") -> Row:
        _, title, about, name, best = item
        return Row(title, lambda: self._open(name), BODY.shorten(about, self.layout.width - 6), best)

    def turn(self, after: "Any") -> None:
        self.navigator.replace("scores", self.event, self.may_delete, after)

    def _open(self, name: str) -> None:
        table = scores.read(self.console.saves, name)
        if table:
            self.navigator.push("best", name, table, -1, self.may_delete)


class Best(Screen):
    def __init__(self, console: "Console", name: str, table: "Table", lit: int = -1, may_delete: bool = False) -> None:
        super().__init__(console)
        self.name = name
        self.table = table
        self.may_delete = may_delete
        title, self.board = widgets_for(self.layout, table)
        self.hints = Hints(self.layout.footer)
        self.widgets = [title, self.board, self.hints]
        self._light(lit)

    def _light(self, place: int) -> None:
        self.board.light(place)
        keys = [(icons.UP_DOWN, "key.move")] if self.may_delete and self.table["best"] else []
        if self.may_delete and place >= 0:
            keys.append((icons.A, "review.delete"))
        self.hints.show(tuple(keys + [(icons.B, "key.back")]))

    def key(self, event: int) -> None:
        lit, count = self.board.lit, len(self.table["best"])
        if self.may_delete and count and event & events.KEY in (events.UP, events.DOWN):
            self.sound(sounds.STEP)
            self._light((lit + 1 if event & events.KEY == events.DOWN else max(lit, 0) - 1) % count)
        elif event == events.A and self.may_delete and lit >= 0:
            words = say("scores.delete").format(*self.board.lines[lit])
            self.navigator.push("question", "delete.title", words, "review.delete", self._delete)
        elif event in (events.A, events.B, events.PRESS):
            self.sound(sounds.BACK)
            self.navigator.pop()

    def _delete(self) -> None:
        best, lit = self.table["best"], self.board.lit
        entry = best.pop(lit)
        self.navigator.pop()
        if not self.tell_unless(self.console.saves.write_json(self.name, self.table)):
            best.insert(lit, entry)
        self.board.load(self.table)
        self._light(-1)
