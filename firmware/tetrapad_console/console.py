"""The state machine: key events go to the screen on top of a stack, and what changed goes to the panel."""

from tetrapad import games
from tetrapad_console.gfx.canvas import Canvas
from tetrapad_console.hal.clock import sleep_ms, ticks_diff, ticks_ms
from tetrapad_console.layout import Layout
from tetrapad_console.saves import Saves
from tetrapad_console.screens.home import Home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.hal import Hardware
    from tetrapad_console.screens.screen import Screen


class Console:
    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.canvas = Canvas(hardware.panel)
        self.layout = Layout(hardware.panel.width, hardware.panel.height)
        self.saves = Saves(hardware.storage)
        games.own_folders[:] = [hardware.storage.folder + "/games"]
        hardware.buzzer.volume = self.saves.volume
        self.stack: list[Screen] = []
        self.open(Home(self))
        self.screen.paint(self.canvas)
        hardware.panel.backlight(100)
        self._then = ticks_ms()

    def run(self) -> None:
        while True:
            self.tick()
            if not self.busy:
                sleep_ms(1)

    def tick(self) -> None:
        """One pass of the main loop. It never waits, so a simulator can call it instead of `run`."""
        now = ticks_ms()
        self.screen.tick(ticks_diff(now, self._then))
        self._then = now
        event = self.hardware.keys.poll()
        if event:
            self.screen.key(event)
        self.screen.paint(self.canvas)
        self.hardware.buzzer.tick()

    @property
    def busy(self) -> bool:
        """Whether something is under way that needs no key: an animation, or the computer's move."""
        return self.screen.busy()

    def sound(self, tune: bytes) -> None:
        self.hardware.buzzer.play(tune)

    def open(self, screen: "Screen") -> None:
        """Show a screen on top of the present one."""
        self.stack.append(screen)
        self._show()

    def back(self) -> None:
        """Close the present screen."""
        self.stack.pop()
        self._show()

    def go(self, screen: "Screen | None" = None) -> None:
        """Close everything but the home screen, and show `screen` on top of that."""
        del self.stack[1:]
        if screen:
            self.stack.append(screen)
        self._show()

    def _show(self) -> None:
        self.screen: Screen = self.stack[-1]
        self.canvas.forget_views()
        self.screen.show()
