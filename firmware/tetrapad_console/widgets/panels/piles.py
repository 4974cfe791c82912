"""Panels for pieces that are not in hand."""

from tetrapad.pieces import LETTERS
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import LINE
from tetrapad_console.text import say
from tetrapad_console.widgets.panels import Number, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.side import Side


class Piles(Panel):
    """("piles", letters): the piles that are left, as pieces, one pile a line. A pile that is gone is ""."""

    ROW = 13

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.lines = min(len(data[1]), (side.height - 2) // self.ROW)
        self.height = self.ROW * self.lines + 1

    def word(self) -> None:
        self.left = [index for index, pile in enumerate(self.data[1]) if pile]
        self.shapes = [_shapes(pile) for pile in self.data[1]]

    def draw(self, canvas: "Canvas") -> None:
        left, lit = self.left, self.side.lit - 1
        first = max(left.index(lit) + 1 - self.lines, 0) if lit in left else 0
        lines = min(self.lines, len(left))
        if lines:
            canvas.box(self.x, self.y, self.width, self.ROW * lines + 1, theme.PANEL)
        for line in range(lines):
            index, y = left[first + line], self.y + 1 + line * self.ROW
            if canvas.shows(y - 1, self.ROW + 2):
                if index == lit:
                    canvas.box(self.x, y - 1, self.width, self.ROW + 1, theme.GOLD)
                ink = theme.NIGHT if index == lit else theme.MUTED
                canvas.centred(self.shapes[index], self.x + self.width // 2 - 1, y, ink)


class Pieces(Number):
    """("pieces", caption, letters)"""

    A_LINE = 5

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 3 * LINE - 1

    def word(self) -> None:
        _, caption, letters = self.data
        shapes = _shapes(letters)
        if len(shapes) > 2 * self.A_LINE:
            shapes = shapes[: 2 * self.A_LINE - 2] + "..."
        self.heading = say(caption)
        self.lines = (shapes[: self.A_LINE], shapes[self.A_LINE :])

    def draw(self, canvas: "Canvas") -> None:
        middle = self.x + self.width // 2
        canvas.box(self.x, self.y, self.width, self.height, theme.PANEL)
        canvas.centred(self.heading, middle, self.y + 2, theme.MUTED)
        for line in range(2):
            canvas.centred(self.lines[line], middle, self.y + 14 + 13 * line, theme.TEXT)


def _shapes(letters: str) -> str:
    """Pieces as the font's pictures of them, which are far quicker to draw than tiles."""
    for kind, letter in enumerate(LETTERS):
        letters = letters.replace(letter, icons.PIECES[kind : kind + 1])
    return letters
