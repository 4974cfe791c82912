"""A screen of rows to choose from, under a heading."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.screen import Screen
from tetrapad_console.widgets.headings import Note, Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.rows import Row, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from tetrapad_console.console import Console
    from tetrapad_console.widgets.widget import Widget

    Value = TypeVar("Value")


def step(values: "Sequence[Value]", value: "Value", by: int) -> "Value":
    """The value after this one, or before it, going round."""
    return values[(values.index(value) + by) % len(values)] if value in values else values[0]


def as_typed(name: str) -> str:
    """Someone's own name for a game, safe from `say`: no key ends in a space, so a game called Flip stays Flip."""
    return BODY.shorten(name, 200) + " "


class Menu(Screen):
    """A subclass gives its `rows`. They are asked for again after each change, so they need no updating."""

    back_hint = "key.back"

    def __init__(self, console: "Console", title: str, below: "Widget | None" = None, notes: bool = True) -> None:
        """`below` is a widget to go under the title, or in its place if the title is empty."""
        super().__init__(console)
        layout = self.layout
        if title:
            self.widgets.append(Title((0, 0, layout.width, layout.title_height), title))
        if below:
            self.widgets.append(below)
        top = sum(widget.height for widget in self.widgets)
        note_height = layout.note_height if notes else 0
        bottom = layout.footer[1] - note_height
        self.list = Rows((0, top, layout.width, bottom - top), layout.row_height)
        self.note = Note((0, bottom, layout.width, note_height))
        self.hints = Hints(layout.footer)
        self.widgets += [self.list, self.note, self.hints]

    def rows(self) -> "list[Row]":
        raise NotImplementedError

    def leave(self) -> None:
        self.navigator.pop()

    def opens(self, route: str, *args: "Any") -> "Callable[[], None]":
        """An action for a row."""
        return lambda: self.navigator.push(route, *args)

    def resumes(self, file: str) -> "Callable[[], None]":
        """An action that goes on with a saved game. All menus close first, as reading it takes room."""
        return lambda: self.navigator.start("opening", file, "play")

    def show(self) -> None:
        self.refresh()
        super().show()

    def refresh(self) -> None:
        self.list.fill(self.rows())
        self.explain()

    def explain(self) -> None:
        row = self.list.rows[self.list.selected]
        self.note.show(row.note)
        keys = ((icons.UP_DOWN, "key.move"), (icons.SIDEWAYS, "key.change") if row.change else (icons.A, "key.choose"))
        self.hints.show(keys + ((icons.B, self.back_hint),) if self.back_hint else keys)

    def key(self, event: int) -> None:
        rows = self.list
        row = rows.rows[rows.selected]
        key = event & ~events.REPEAT
        if key in (events.UP, events.DOWN):
            index = rows.selected + (1 if key == events.DOWN else -1)
            if event == key or 0 <= index < len(rows.rows):  # only a fresh press goes round
                rows.select(index % len(rows.rows))
                self.explain()
                self.sound(sounds.STEP)
        elif row.change and event in (events.LEFT, events.RIGHT, events.A, events.PRESS):
            row.change(-1 if event == events.LEFT else 1)
            self.refresh()
            self.sound(sounds.TURN)
        elif row.action and event in (events.A, events.PRESS):
            self.sound(sounds.CHOOSE)
            row.action()
        elif event == events.B and self.back_hint:
            self.sound(sounds.BACK)
            self.leave()
