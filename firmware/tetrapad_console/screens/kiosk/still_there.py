"""The warning before a console that has been left alone goes back to the attract loop."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import theme
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.screens.screen import Screen
from tetrapad_console.store import player
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

WARNING_SECONDS = 15
_BAR = 180


class Countdown(Widget):
    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.seconds = WARNING_SECONDS

    def draw(self, canvas: "Canvas") -> None:
        middle, y = self.width // 2, self.height // 2
        canvas.centred(str(self.seconds), middle, y - 32, theme.GOLD, LARGE)
        canvas.fill(middle - _BAR // 2, y - 6, _BAR, 6, theme.PANEL)
        canvas.fill(middle - _BAR // 2, y - 6, _BAR * self.seconds // WARNING_SECONDS, 6, theme.GOLD)
        canvas.centred(say("idle.words"), middle, y + 14, theme.TEXT)


class StillThere(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        layout = self.layout
        top = layout.title_height
        self.countdown = Countdown((0, top, layout.width, layout.height - top))
        self.widgets = [Title((0, 0, layout.width, top), "idle.title"), self.countdown]
        self.age = 0
        self.sound(sounds.LIFT)

    def key(self, event: int) -> None:
        if event == event & events.KEY:
            self.navigator.pop()

    def tick(self, ms: int) -> None:
        self.age += ms
        seconds = WARNING_SECONDS - self.age // 1000
        if seconds <= 0:
            player.forget(self.console.profile)
            self.console.use_own_settings()
            self.navigator.start("attract_title", 0)
        elif seconds != self.countdown.seconds:
            self.countdown.seconds = seconds
            self.countdown.touch_all()
