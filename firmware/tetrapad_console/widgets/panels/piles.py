"""Panels for pieces that are not in hand."""

from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import LINE
from tetrapad_console.text import say
from tetrapad_console.widgets.panels import Number, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.side import Side


class Piles(Panel):
    """("piles", letters): the piles that are left, one a line. A pile that is gone is ""."""

    ROW = 11

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.lines = min(len(data[1]), (side.height - 3) // self.ROW)
        self.height = self.ROW * self.lines + 2

    def word(self) -> None:
        self.left = [index for index, pile in enumerate(self.data[1]) if pile]

    def draw(self, canvas: "Canvas") -> None:
        left, lit = self.left, self.side.lit - 1
        first = max(left.index(lit) + 1 - self.lines, 0) if lit in left else 0
        canvas.box(self.x, self.y, self.width, self.height, theme.PANEL)
        for line in range(min(self.lines, len(left) - first)):
            index, y = left[first + line], self.y + 1 + line * self.ROW
            if canvas.shows(y - 1, self.ROW + 2):
                if index == lit:
                    canvas.box(self.x, y - 1, self.width, self.ROW + 1, theme.GOLD)
                ink = theme.NIGHT if index == lit else theme.MUTED
                canvas.centred(self.data[1][index], self.x + self.width // 2, y, ink)


class Pieces(Number):
    """("pieces", caption, letters)"""

    A_LINE = 4

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 4 * LINE

    def word(self) -> None:
        _, caption, letters = self.data
        if len(letters) > 3 * self.A_LINE:
            letters = letters[: 3 * self.A_LINE - 2] + "..."
        self.heading = say(caption)
        self.lines = (letters[: self.A_LINE], letters[self.A_LINE : 2 * self.A_LINE], letters[2 * self.A_LINE :])

    def draw(self, canvas: "Canvas") -> None:
        middle = self.x + self.width // 2
        canvas.box(self.x, self.y, self.width, self.height, theme.PANEL)
        canvas.centred(self.heading, middle, self.y + 3, theme.MUTED)
        for line in range(3):
            canvas.centred(self.lines[line], middle, self.y + 17 + 13 * line, theme.TEXT)
