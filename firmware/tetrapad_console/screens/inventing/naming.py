"""Typing a name with four directions and two buttons."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.screens.screen import Screen
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

MOST_LETTERS = 12
_DONE = "\n"
KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-! " + _DONE
ACROSS = 10
_DOWN = len(KEYS) // ACROSS


class Field(Widget):
    def __init__(self, rect: "Rect", text: str) -> None:
        super().__init__(rect)
        self.text = text

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - 17) // 2 + 1
        end = canvas.text(self.text, (self.width - LARGE.width(self.text) - 10) // 2, y, theme.TEXT, LARGE)
        if len(self.text) < MOST_LETTERS:
            canvas.fill(end + 1, y + 13, 9, 2, theme.GOLD)


class Keyboard(Widget):
    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.step_x, self.step_y = self.width // ACROSS, min(self.height // _DOWN, 30)
        self.selected = 0

    def _place_of(self, index: int) -> "Rect":
        return index % ACROSS * self.step_x, index // ACROSS * self.step_y, self.step_x, self.step_y

    def select(self, index: int) -> None:
        self.touch(*self._place_of(self.selected))
        self.touch(*self._place_of(index))
        self.selected = index

    def draw(self, canvas: "Canvas") -> None:
        for index, letter in enumerate(KEYS):
            x, y, width, height = self._place_of(index)
            if not canvas.shows(y, height):
                continue
            lit = index == self.selected
            paper = theme.GOLD if lit else theme.RAISED if letter == _DONE else theme.PANEL
            ink = theme.NIGHT if lit else theme.TEXT
            canvas.box(x + 1, y + 1, width - 2, height - 2, paper)
            if letter == " ":
                canvas.fill(x + 6, y + height // 2 + 3, width - 12, 1, ink)
            else:
                canvas.centred(
                    say("row.ok") if letter == _DONE else letter, x + width // 2, y + (height - 10) // 2, ink
                )


class Naming(Screen):
    def __init__(self, console: "Console", name: str, then: "Callable[[str], None]") -> None:
        """`then` gets the name after each change, even if it is empty."""
        super().__init__(console)
        self.then = then
        layout = self.layout
        top = layout.title_height + (27 if layout.short else 64)
        self.field = Field((0, layout.title_height, layout.width, top - layout.title_height), name)
        self.keyboard = Keyboard((0, top, layout.width, layout.footer[1] - top))
        self.hints = Hints(layout.footer)
        self.widgets = [Title((0, 0, layout.width, layout.title_height), "name.title"), self.field, self.keyboard]
        self.widgets.append(self.hints)
        self._explain()

    def _explain(self) -> None:
        a = "name.done" if KEYS[self.keyboard.selected] == _DONE else "name.type"
        b = "name.delete" if self.field.text else "key.back"
        self.hints.show(((icons.PAD, "key.move"), (icons.A, a), (icons.B, b)))

    def key(self, event: int) -> None:
        key, index = event & ~events.REPEAT, self.keyboard.selected
        if key in (events.LEFT, events.RIGHT):
            self._move_to(index - index % ACROSS + (index + (1 if key == events.RIGHT else -1)) % ACROSS)
        elif key in (events.UP, events.DOWN):
            self._move_to((index + (ACROSS if key == events.DOWN else -ACROSS)) % len(KEYS))
        elif event in (events.A, events.PRESS):
            self._press(KEYS[index])
        elif event == events.B:
            self.sound(sounds.BACK)
            if self.field.text:
                self._write(self.field.text[:-1])
            else:
                self.navigator.pop()
        self._explain()

    def _move_to(self, index: int) -> None:
        self.keyboard.select(index)
        self.sound(sounds.STEP)

    def _press(self, letter: str) -> None:
        name = self.field.text
        starts_word = name[-1:] in ("", " ", "-")
        if letter == _DONE:
            self.sound(sounds.CHOOSE)
            self.navigator.pop()
        elif len(name) >= MOST_LETTERS or (letter == " " and starts_word):
            self.sound(sounds.WRONG)
        else:
            self.sound(sounds.TURN)
            self._write(name + (letter if starts_word else letter.lower()))

    def _write(self, name: str) -> None:
        self.field.text = name
        self.field.touch_all()
        self.then(name.strip())
