"""For checking the wiring: a picture that shows what is wrong, and a menu that corrects it."""

import gc

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.hal import CALIBRATION, calibration
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.screens.screen import Screen
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas

_BLACK, _WHITE = 0, 0xFFFF
_BARS = (("card.red", 0xFF0000), ("card.green", 0x00FF00), ("card.blue", 0x0000FF), ("card.white", 0xFFFFFF))
_KEYS = (icons.UP, icons.DOWN, icons.LEFT, icons.RIGHT, icons.PRESS, icons.A, icons.B, icons.X, icons.Y)  # by number
_BGR = 0x08
_MOST_OFFSET = 160
_OFFSETS = ("mend.x.note", "mend.y.note")


class Card(Widget):
    background = _BLACK

    def __init__(self, console: "Console") -> None:
        super().__init__((0, 0, console.layout.width, console.layout.height))
        self.keys = console.hardware.keys
        self.live = self.height - 4 * LINE - 6  # where the part that changes starts
        self.down = self._keys_down()
        self.tilt = (0, 0)
        self.free = gc.mem_free() // 1024 if hasattr(gc, "mem_free") else 0
        self.translate()

    def translate(self) -> None:
        self.names = [say(name) for name, _ in _BARS]
        self.top = say("card.top")
        self.memory = say("card.memory").format(self.free) if self.free else ""
        self.stick = say("card.stick")
        self.help = say("card.help")

    def _keys_down(self) -> int:
        return sum(self.keys.down(key) << key for key in range(events.UP, events.Y + 1))

    def tick(self, ms: int) -> None:
        down, tilt = self._keys_down(), self.keys.stick.tilts() if self.keys.stick else (0, 0)
        if (down, tilt) != (self.down, self.tilt):
            self.down, self.tilt = down, tilt
            self.touch(1, self.live, self.width - 2, 2 * LINE + 2)

    def draw(self, canvas: "Canvas") -> None:
        width, height, middle = self.width, self.height, self.width // 2
        for box in ((0, 0, width, 1), (0, height - 1, width, 1), (0, 0, 1, height), (width - 1, 0, 1, height)):
            canvas.fill(box[0], box[1], box[2], box[3], _WHITE)
        if canvas.shows(4, 22):
            for row in range(20):
                half = row if row < 11 else 3
                canvas.fill(middle - half, 4 + row, 2 * half + 1, 1, _WHITE)
            canvas.text(self.top, middle + 16, 9, _WHITE)
        bar = (width - 8) // len(_BARS)
        for index, (_, colour) in enumerate(_BARS):
            canvas.fill(5 + index * bar, 28, bar - 2, self.live - 46, theme.rgb(colour))
            canvas.centred(self.names[index], 4 + index * bar + bar // 2, self.live - 16, _WHITE)
        fitted = [key for key in range(events.UP, events.Y + 1) if self.keys.has(key)]
        for index, key in enumerate(fitted):
            x, down = middle + 11 * (2 * index + 1 - len(fitted)), self.down >> key & 1
            canvas.box(x - 10, self.live, 20, 15, theme.GOLD if down else theme.RAISED)
            canvas.centred(_KEYS[key - 1], x + 1, self.live + 2, _BLACK if down else _WHITE)
        if self.keys.stick:
            canvas.centred(self.stick.format(*self.tilt), middle, self.live + LINE + 3, theme.MUTED)
        canvas.centred(self.memory, middle, self.live + 2 * LINE + 3, theme.MUTED)
        canvas.centred(BODY.shorten(self.help, width - 4), middle, self.live + 3 * LINE + 4, theme.GOLD)


class TestCard(Screen):
    """Every key beeps and lights up, so those that lead away must be held."""

    __test__ = False  # whatever pytest makes of the name

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.widgets = [Card(console)]

    def key(self, event: int) -> None:
        if event == events.A | events.HELD:
            self.navigator.push("calibration")
        elif event == events.B | events.HELD:
            self.navigator.pop()
        elif event <= events.Y:
            self.sound(sounds.CHOOSE)


class Calibration(Menu):
    """A change shows at once, and is saved on leaving. So switching off takes back one that made things worse."""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "mend.title")
        self.calibration = calibration.Calibration(console.hardware)

    def rows(self) -> "list[Row]":
        facts = self.calibration.facts
        rows = [
            self._row("mend.swap", "BGR" if facts["madctl"] & _BGR else "RGB", self._swap),
            self._switch("invert"),
            self._row("mend.turn", f"0x{facts['madctl']:02X}", lambda by: self.calibration.turn()),
            self._number("x", tuple(range(_MOST_OFFSET + 1))),
            self._number("y", tuple(range(_MOST_OFFSET + 1))),
            self._number("divide", (1, 2, 3, 4)),
        ]
        if self.console.hardware.keys.stick:
            rows += [self._switch("reverse_x"), self._switch("reverse_y")]
        return rows + [Row("mend.forget", self._forget, "mend.forget.note")]

    def key(self, event: int) -> None:
        """An offset may be 80 steps away, so there a held key counts."""
        if event & events.KEY in (events.LEFT, events.RIGHT) and self.list.rows[self.list.selected].note in _OFFSETS:
            event &= events.KEY
        super().key(event)

    def _row(self, label: str, value: str, change: "Callable[[int], None]") -> Row:
        def show_change(by: int) -> None:
            change(by)
            self._apply()

        return Row(label, note=label + ".note", value=value, change=show_change)

    def _switch(self, name: str) -> Row:
        facts = self.calibration.facts
        return self._row(
            "mend." + name, "yes" if facts[name] else "no", lambda by: facts.update({name: not facts[name]})
        )

    def _number(self, name: str, values: "tuple[int, ...]") -> Row:
        facts = self.calibration.facts
        return self._row(
            "mend." + name, str(facts[name]), lambda by: facts.update({name: step(values, facts[name], by)})
        )

    def _swap(self, by: int) -> None:
        self.calibration.facts["madctl"] ^= _BGR

    def _forget(self) -> None:
        self.calibration.forget()
        self._apply()

    def _apply(self) -> None:
        self.calibration.apply()
        self.show()

    def leave(self) -> None:
        saved = self.console.saves.write(CALIBRATION, self.calibration.text())
        super().leave()
        self.tell_unless(saved)
