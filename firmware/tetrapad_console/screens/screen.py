"""The base of all screens."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.widget import Widget


class Screen:
    route = ""  # the name that it was opened by
    timing = False  # a clock is running against a player
    steered = False  # a player is moving something about, and each key must be answered at once

    def __init__(self, console: "Console") -> None:
        self.console = console
        self.navigator = console.navigator
        self.layout = console.layout
        self.widgets: list[Widget] = []  # together they cover the panel

    def show(self) -> None:
        """The screen has come to the top, for the first time or again."""
        for widget in self.widgets:
            widget.touch_all()

    def key(self, event: int) -> None:
        pass

    def tick(self, ms: int) -> None:
        for widget in self.widgets:
            widget.tick(ms)

    def busy(self) -> bool:
        return False

    def paint(self, canvas: "Canvas") -> None:
        for widget in self.widgets:
            widget.paint(canvas)

    def sound(self, tune: bytes) -> None:
        self.console.hardware.buzzer.play(tune)

    def tell(self, title: str, words: str) -> None:
        self.navigator.push("question", title, words)

    def tell_unless(self, saved: bool) -> bool:
        """A full disk must not pass in silence."""
        if not saved:
            self.tell("unsaved.title", self.console.saves.unsaved)
        return saved
