"""A scrolling list of rows, one of them selected."""

from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect


class Row:
    """One line of a menu. A does its `action`. If it has a `value`, left and right call `change` with -1 or 1."""

    def __init__(
        self,
        label: str,
        action: "Callable[[], None] | None" = None,
        note: str = "",
        value: str = "",
        change: "Callable[[int], None] | None" = None,
    ) -> None:
        self.label = say(label)
        self.action = action
        self.note = note
        self.value = say(value)
        self.change = change


class Rows(Widget):
    def __init__(self, rect: "Rect", row_height: int) -> None:
        super().__init__(rect)
        self.row_height = row_height
        self.band = row_height
        self.fit = self.height // row_height
        self.top = (self.height - self.fit * row_height) // 2
        self.rows: list[Row] = []
        self.selected = 0
        self.first = 0

    def fill(self, rows: "list[Row]") -> None:
        for index, row in enumerate(rows):
            old = self.rows[index] if len(rows) == len(self.rows) else None
            if not old:
                self.touch_all()
            elif (old.label, old.value) != (row.label, row.value):
                self.touch_row(index)
        self.rows = rows
        self.select(min(self.selected, len(rows) - 1))

    def select(self, index: int) -> None:
        self.touch_row(self.selected)
        self.selected = index
        first = max(min(self.first, index, len(self.rows) - self.fit), index + 1 - self.fit, 0)
        if first != self.first:
            self.first = first
            self.touch_all()
        self.touch_row(index)

    def touch_row(self, index: int) -> None:
        if 0 <= index - self.first < self.fit:
            self.touch(0, self.top + (index - self.first) * self.row_height, self.width, self.row_height)

    def draw(self, canvas: "Canvas") -> None:
        for index in range(self.first, min(self.first + self.fit, len(self.rows))):
            y = self.top + (index - self.first) * self.row_height
            if canvas.shows(y, self.row_height):
                self._draw_row(canvas, self.rows[index], y, index == self.selected)
        if len(self.rows) > self.fit:
            track = self.height - 4
            canvas.fill(self.width - 3, 2, 2, track, theme.PANEL)
            start, length = track * self.first // len(self.rows), track * self.fit // len(self.rows)
            canvas.fill(self.width - 3, 2 + start, 2, max(length, 4), theme.MUTED)

    def _draw_row(self, canvas: "Canvas", row: Row, y: int, selected: bool) -> None:
        if selected:
            canvas.box(3, y + 1, self.width - 8, self.row_height - 2, theme.GOLD)
        right = self.width - 8
        middle = y + (self.row_height - 10) // 2
        if row.value:
            ink = theme.NIGHT if selected else theme.GOLD if row.change else theme.MUTED
            arrows = selected and row.change
            if arrows:
                canvas.right(icons.RIGHT, right, middle, ink)
            right = canvas.right(row.value, right - (8 if row.change else 0), middle, ink) - 8
            if arrows:
                canvas.text(icons.LEFT, right, middle, ink)
        large = self.row_height > 20 and LARGE.width(row.label) <= right - 10
        ink = theme.NIGHT if selected else theme.TEXT
        canvas.text(
            row.label if large else BODY.shorten(row.label, right - 10),
            9,
            middle - 3 if large else middle,
            ink,
            LARGE if large else BODY,
        )
