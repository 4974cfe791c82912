import pytest

from tetrapad_console.events import A, X
from tetrapad_tools.sim import Simulator


class Toy:
    """A red screen that collects key events. A beeps, and X makes it think for fifty ticks."""

    def __init__(self, hardware):
        self.hardware = hardware
        self.events = []
        self.thinking = 0
        panel = hardware.panel
        panel.window(0, 0, panel.width, panel.height)
        panel.write(b"\xf8\x00" * panel.width * panel.height)
        panel.backlight(100)

    @property
    def busy(self):
        return self.thinking > 0

    def tick(self):
        self.thinking -= self.busy
        self.hardware.buzzer.tick()
        if event := self.hardware.keys.poll():
            self.events.append(event)
        if event == A:
            self.hardware.buzzer.play(bytes([69, 10]))
        if event == X:
            self.thinking = 50


@pytest.fixture
def toy():
    return lambda *args, **options: Simulator(*args, make_console=Toy, **options)
