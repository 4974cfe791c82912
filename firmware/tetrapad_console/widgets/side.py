"""The space beside the board, in which a game's panels are stacked."""

from tetrapad_console.gfx.tiles import TileSet
from tetrapad_console.widgets.panels import panel_for
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Layout
    from tetrapad_console.session import Session
    from tetrapad_console.widgets.panels import Panel

_SQUEEZE = 4  # a panel can be this much lower than it asks


class Side(Widget):
    def __init__(self, layout: "Layout", session: "Session") -> None:
        super().__init__(layout.panels)
        self.session = session
        self.compact = layout.short
        self.columns = layout.columns
        self.column_width = self.width // self.columns - 2
        self.badges = TileSet(11)
        self.panels: list[Panel] = []
        self.lit = 0  # the number of the pile or the board that the cursor is on
        self._kinds: list[str] = []

    def light(self, number: int) -> None:
        if number != self.lit:
            self.lit = number
            self.touch_all()

    def refresh(self) -> None:
        """Ask the game what its panels hold now."""
        wanted = self.session.game.panels()
        kinds = [data[0] for data in wanted]
        if kinds == self._kinds:
            for index, data in enumerate(wanted):
                self.panels[index].update(data)
        else:
            self._kinds = kinds
            self.panels = [panel_for(self, data) for data in wanted]
            self._stack()
            self.touch_all()

    def translate(self) -> None:
        for panel in self.panels:
            panel.word()

    def _stack(self) -> None:
        """Down the first column, then on to the next, keeping the columns about equally long."""
        gap = 1 if self.compact else 3
        share = sum(panel.height + gap for panel in self.panels) // self.columns
        column, y = 0, gap
        for panel in self.panels:
            full = y + panel.height > self.height + _SQUEEZE or y + panel.height // 2 > share
            if full and y > gap and column + 1 < self.columns:
                column, y = column + 1, gap
            panel.x, panel.y = 1 + column * (self.column_width + 2), y
            panel.height = max(min(panel.height, self.height - y), panel.height - _SQUEEZE)
            y += panel.height + gap

    def animating(self) -> bool:
        for panel in self.panels:
            if panel.busy:
                return True
        return False

    def tick(self, ms: int) -> None:
        for panel in self.panels:
            panel.tick(ms)

    def paint(self, canvas: "Canvas") -> None:
        """Start a strip at the top of each panel, so that few are drawn twice."""
        if self._right and self.columns == 1:
            for panel in self.panels:
                if self._top + 8 < panel.y < self._bottom:
                    canvas.paint(
                        self, self._left, self._top, self._right - self._left, panel.y - self._top, self.background
                    )
                    self._top = panel.y
        Widget.paint(self, canvas)

    def draw(self, canvas: "Canvas") -> None:
        for panel in self.panels:
            if canvas.shows(panel.y, panel.height):
                panel.draw(canvas)
