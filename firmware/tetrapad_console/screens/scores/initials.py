"""Three letters, entered with the stick."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.screens.menu import step
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import LETTERS
from tetrapad_console.widgets.headings import Note, Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_LENGTH = 3
_BOX = 32
_STEP = 44


class Wheels(Widget):
    """Each letter in a box. The one being set shows its neighbours, so that it is plain which way to push."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.letters = [LETTERS[0]] * _LENGTH
        self.at = 0

    def draw(self, canvas: "Canvas") -> None:
        top = (self.height - _BOX) // 2
        for index, letter in enumerate(self.letters):
            middle = self.width // 2 + (index - _LENGTH // 2) * _STEP
            chosen = index == self.at
            canvas.box(middle - _BOX // 2, top, _BOX, _BOX, theme.GOLD if chosen else theme.RAISED)
            canvas.centred(letter, middle, top + 8, theme.NIGHT if chosen else theme.TEXT, LARGE)
            if chosen:
                canvas.centred(icons.UP + " " + step(LETTERS, letter, 1), middle, top - 14, theme.MUTED)
                canvas.centred(icons.DOWN + " " + step(LETTERS, letter, -1), middle, top + _BOX + 4, theme.MUTED)


class Initials(Screen):
    def __init__(
        self, console: "Console", title: str, words: str, then: "Callable[[str], None]", last: str = ""
    ) -> None:
        """`then` is given the letters, once this screen has closed. They start as `last`."""
        super().__init__(console)
        self.then = then
        layout = self.layout
        top = layout.title_height + layout.note_height
        self.wheels = Wheels((0, top, layout.width, layout.footer[1] - top))
        note = Note((0, layout.title_height, layout.width, layout.note_height))
        note.show(words)
        self.hints = Hints(layout.footer)
        self.widgets = [Title((0, 0, layout.width, layout.title_height), title), note, self.wheels, self.hints]
        self.wheels.letters[: len(last)] = list(last)
        self._go_to(_LENGTH - 1 if last and console.profile.trusted else 0)

    def _go_to(self, at: int) -> None:
        self.wheels.at = at = max(0, min(at, _LENGTH - 1))
        onwards = "key.done" if at == _LENGTH - 1 else "key.next"
        self.hints.show(((icons.UP_DOWN, "key.letter"), (icons.A, onwards), (icons.B, "key.back")))

    def key(self, event: int) -> None:
        letters, at = self.wheels.letters, self.wheels.at
        forwards = event in (events.A, events.PRESS)
        if event & events.KEY in (events.UP, events.DOWN):
            letters[at] = step(LETTERS, letters[at], events.upwards(event))
            self.sound(sounds.STEP)
        elif forwards and at == _LENGTH - 1:
            self.sound(sounds.CHOOSE)
            self.navigator.pop()
            self.then("".join(letters))
        elif event == events.B and at == 0:
            self.sound(sounds.BACK)
            self.navigator.pop()
        elif forwards or event in (events.B, events.LEFT, events.RIGHT):
            self._go_to(at + (1 if forwards or event == events.RIGHT else -1))
            self.sound(sounds.TURN)
        self.wheels.touch_all()
