"""A menu's rows as picture cards, in three columns of two."""

from tetrapad_console.gfx import art, theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.widgets.rows import Row, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_COLUMNS = 3
_PLACES = 2 * _COLUMNS


class Cards(Rows):
    """It holds six. Of five, the first is twice as tall."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect, 1)
        self.band = 1
        self.pictures: list[bytes] = []

    def _place_of(self, index: int) -> int:
        return index and index + _PLACES - len(self.rows)

    def rect_of(self, index: int) -> "Rect":
        column, line = divmod(self._place_of(index), 2)
        width, height = (self.width - 4) // _COLUMNS, self.height // 2
        left = (self.width - _COLUMNS * width) // 2
        return left + column * width, line * height, width, height * (1 if index else 1 + _PLACES - len(self.rows))

    def beside(self, by: int) -> int:
        """The card to the left or the right of the selected one."""
        return max((self._place_of(self.selected) + 2 * by) % _PLACES - _PLACES + len(self.rows), 0)

    def touch_row(self, index: int) -> None:
        self.touch(*self.rect_of(index))

    def draw(self, canvas: "Canvas") -> None:
        for index, row in enumerate(self.rows):
            x, y, width, height = self.rect_of(index)
            if canvas.shows(y, height):
                self._draw_card(canvas, index, row, (x + 1, y + 1, width - 2, height - 2))

    def _draw_card(self, canvas: "Canvas", index: int, row: Row, rect: "Rect") -> None:
        x, y, width, height = rect
        selected, roomy = index == self.selected, height > 60
        canvas.box(x, y, width, height, theme.GOLD if selected else theme.PANEL)
        canvas.box(x + 2, y + 2, width - 4, height - LINE - 2, theme.RAISED if selected else theme.PANEL)
        canvas.centred(row.label, x + width // 2, y + height - 12, theme.NIGHT if selected else theme.TEXT)
        scale, room = 5 if height > 120 else 3 if roomy else 2, height - LINE - (LINE if roomy and row.value else 0)
        size, ink = art.SIDE * scale, theme.TEXT if selected else theme.MUTED
        beside = 0 if roomy or not row.value or BODY.width(row.value) > width - size - 10 else BODY.width(row.value) + 4
        left = x + (width - size - beside) // 2
        art.draw(canvas, self.pictures[index], (left, y + (room - size) // 2 + 2), scale)
        if roomy:
            canvas.centred(row.value, x + width // 2, y + room, ink)
        elif beside:
            canvas.text(row.value, left + size + 4, y + room // 2 - 3, ink)
