"""Entering a puzzle's code, on wheels like those of a bicycle lock."""

from tetrapad.games import puzzle_codes as codes
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.screens.menu import step
from tetrapad_console.screens.screen import Screen
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Note, Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_PITCH = 38


class Wheels(Widget):
    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.signs = list(codes.code_at(0))
        self.selected = 0

    def draw(self, canvas: "Canvas") -> None:
        y = self.height // 2
        for index, sign in enumerate(self.signs):
            x = (self.width + _PITCH * (2 * index + 1 - len(self.signs))) // 2
            chosen = index == self.selected
            canvas.box(x - 16, y - 17, 32, 34, theme.GOLD if chosen else theme.RAISED)
            canvas.centred(sign, x, y - 8, theme.NIGHT if chosen else theme.TEXT, LARGE)
            if chosen:
                canvas.centred(icons.UP, x, y - 31, theme.GOLD)
                canvas.centred(icons.DOWN, x, y + 20, theme.GOLD)


class CodeEntry(Screen):
    def __init__(self, console: "Console", then: "Callable[[str], None]") -> None:
        """`then` is given the code, unless the player goes back."""
        super().__init__(console)
        layout = self.layout
        top, bottom = layout.title_height, layout.footer[1] - layout.note_height
        self.then = then
        self.wheels = Wheels((0, top, layout.width, bottom - top))
        self.note = Note((0, bottom, layout.width, layout.note_height))
        self.hints = Hints(layout.footer)
        self.widgets = [Title((0, 0, layout.width, top), "row.code"), self.wheels, self.note, self.hints]
        self._explain()

    @property
    def code(self) -> str:
        return "".join(self.wheels.signs)

    def _explain(self) -> None:
        self.wheels.touch_all()
        self.note.show(say("code.grade").format(say(codes.grade_of(self.code))))
        onward = "key.play" if self.wheels.selected == codes.DIGITS else "key.next"
        self.hints.show(((icons.PAD, "key.change"), (icons.A, onward), (icons.B, "key.back")))

    def key(self, event: int) -> None:
        wheels, key = self.wheels, event & ~events.REPEAT
        at = wheels.selected
        if key == events.B:
            self.sound(sounds.BACK)
            self.navigator.pop()
        elif key in (events.A, events.PRESS) and at == codes.DIGITS:
            self.sound(sounds.CHOOSE)
            self.then(self.code)
        elif key in (events.UP, events.DOWN):
            signs = list("0123456789") if at else sorted(codes.LAYOUTS)
            wheels.signs[at] = step(signs, wheels.signs[at], 1 if key == events.UP else -1)
            self.sound(sounds.TURN)
            self._explain()
        elif key in (events.LEFT, events.RIGHT, events.A, events.PRESS):
            wheels.selected = max(at - 1, 0) if key == events.LEFT else min(at + 1, codes.DIGITS)
            self.sound(sounds.STEP)
            self._explain()
