"""The panel of a game with several boards."""

from tetrapad_console.gfx import theme
from tetrapad_console.widgets.panels import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.side import Side


class Boards(Panel):
    """("boards",): every board in miniature, with a bright frame round the one on show."""

    SIZE = 26

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, ())
        self.across = 2 if side.compact else 1
        self.height = (self.SIZE + 1) * ((len(side.session.game.boards) + self.across - 1) // self.across)
        self.update(data)

    def update(self, data: "tuple[Any, ...]") -> None:
        Panel.update(self, tuple(list(board.free) for board in self.side.session.game.boards))

    def word(self) -> None:
        self.gaps = [_gaps(free) for free in self.data]

    def draw(self, canvas: "Canvas") -> None:
        left = self.x + (self.width - self.across * self.SIZE + 1) // 2
        for index in range(len(self.gaps)):
            x, y = left + index % self.across * self.SIZE, self.y + index // self.across * (self.SIZE + 1)
            if canvas.shows(y, self.SIZE):
                canvas.fill(x, y, self.SIZE, self.SIZE, theme.GOLD if index + 1 == self.side.lit else theme.RAISED)
                canvas.fill(x + 1, y + 1, 24, 24, theme.MUTED)
                for across, down, width, height in self.gaps[index]:
                    canvas.fill(x + across, y + down, width, height, theme.NIGHT)


def _gaps(free: "list[int]") -> "list[bytes]":
    """A board's empty cells as few rectangles, at two pixels a cell. Equal rows share theirs."""
    boxes = []
    height = 0
    for rank in range(1, 13):
        height += 2
        row, file = free[rank], 0
        if row != free[rank + 1]:
            while row >> file:
                run = 0
                while row >> file + run & 1:
                    run += 1
                if run:
                    boxes.append(bytes((2 * file - 1, 25 - 2 * rank, 2 * run, height)))
                file += run + 1
            height = 0
    return boxes
