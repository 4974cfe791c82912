"""The base of all screens."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.widget import Widget


class Screen:
    collects = False  # it frees memory at moments of its own choosing, and wants few other collections
    unattended = False  # a kiosk may show it with nobody there

    def __init__(self, console: "Console") -> None:
        self.console = console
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

    def modules(self) -> "tuple[str, ...]":
        """The modules to keep loaded while this screen is open."""
        return (self.__class__.__module__,)

    def paint(self, canvas: "Canvas") -> None:
        for widget in self.widgets:
            widget.paint(canvas)
