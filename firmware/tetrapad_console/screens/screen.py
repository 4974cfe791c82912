"""The base of all screens."""

from tetrapad_console.memory import collect_often

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.widget import Widget


class Screen:
    unattended = False  # a kiosk may show it with nobody there

    def __init__(self, console: "Console") -> None:
        self.console = console
        self.layout = console.layout
        self.widgets: list[Widget] = []  # together they cover the panel

    def show(self) -> None:
        """The screen has come to the top, for the first time or again."""
        self.pace_collections()
        for widget in self.widgets:
            widget.touch_all()

    def pace_collections(self) -> None:
        collect_often(True)

    def key(self, event: int) -> None:
        pass

    def tick(self, ms: int) -> None:
        for widget in self.widgets:
            widget.tick(ms)

    def busy(self) -> bool:
        return False

    def modules(self) -> "tuple[str, ...]":
        """The modules to keep loaded while this screen is open."""
        return (self.__class__.__module__,)

    def paint(self, canvas: "Canvas") -> None:
        for widget in self.widgets:
            widget.paint(canvas)
