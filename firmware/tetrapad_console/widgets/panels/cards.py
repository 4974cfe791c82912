"""The panels of a game with task cards."""

from tetrapad.pieces import BLUE, WHITE
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.gfx.font import BODY
from tetrapad_console.text import say
from tetrapad_console.widgets.panels import Panel
from tetrapad_console.widgets.status import DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.side import Side

_ROW = 16
_PIPS = tuple(icons.PIP * count for count in range(6))
_FACE_DOWN = theme.rgb(theme.BACK, -40)


class Card(Panel):
    """("card", condition, face, colour, round, rounds): a task card, which turns over when the round changes."""

    TURN_MS = 240

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 26 if side.compact else 48
        self.left_ms = 0

    def word(self) -> None:
        self.words = say("card." + (self.data[1] or "opening"))
        self.face = say("card.down" if self.data[2] else "card.up") + (icons.DOWN if self.data[2] else icons.UP)

    def update(self, data: "tuple[Any, ...]") -> None:
        if data[4] != self.data[4]:
            self.left_ms = self.TURN_MS
            self.busy = True
        Panel.update(self, data)

    def tick(self, ms: int) -> None:
        if self.busy:
            self.left_ms = max(self.left_ms - ms, 0)
            self.busy = self.left_ms > 0
            self.touch()

    def draw(self, canvas: "Canvas") -> None:
        _, condition, face, colour, number, rounds = self.data
        x, y, width = self.x, self.y, self.width
        middle = x + width // 2
        if self.busy:
            showing = max(width * abs(2 * self.left_ms - self.TURN_MS) // self.TURN_MS, 4)
            paper = theme.RAISED if 2 * self.left_ms > self.TURN_MS else theme.PAPER
            canvas.box(middle - showing // 2, y, showing, self.height, paper)
            return
        canvas.box(x, y, width, self.height, theme.PAPER if condition else theme.RAISED)
        foot = y + self.height - 13
        canvas.box(x, foot, width, 13, _FACE_DOWN if face else theme.GOLD)
        canvas.centred(self.face, middle, foot + 1, theme.TEXT if face else theme.NIGHT)
        for pip in range(rounds):
            canvas.fill(x + 1, y + 1 + 3 * pip, 3, 2, theme.NIGHT if pip < number else theme.MUTED)
        canvas.centred(self.words, middle, foot - 12, theme.NIGHT if condition else theme.TEXT)
        if not self.side.compact:
            self._picture(canvas, condition, tiles.BACK if face else colour or WHITE, colour or WHITE)

    def _picture(self, canvas: "Canvas", condition: str, tile: int, colour: int) -> None:
        """The new piece as one cell, beside what it must touch."""
        badges, middle, y = self.side.badges, self.x + self.width // 2, self.y + 7
        if condition in ("", "open"):
            badges.cell(canvas, tile, middle - 5, y)
            return
        badges.cell(canvas, tile, middle - 11, y)
        if condition == "frame":
            canvas.fill(middle, y - 1, 5, 13, theme.FRAME)
        else:
            neighbour = (
                tiles.BACK if condition == "back" else colour if condition == "same" else (colour + 2) % BLUE + 1
            )
            badges.cell(canvas, neighbour, middle, y)


class Claims(Panel):
    """("claims", left, most): under each score, a pip for each time that it can still be taken."""

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.across = 4 if side.compact else 3
        self.values = 8 if side.compact else 9
        self.height = 11 + _ROW * (self.values // self.across)
        self.halves = bytes((BODY.width(digit) - 3) // 2 for digit in DIGITS)

    def word(self) -> None:
        self.heading = say("panel.claims")

    def draw(self, canvas: "Canvas") -> None:
        _, left, most = self.data
        step = self.width // self.across
        canvas.centred(self.heading, self.x + self.width // 2, self.y, theme.GOLD)
        for line in range(self.values // self.across):
            first, x, y = line * self.across, self.x + step // 2, self.y + line * _ROW + 12
            if canvas.shows(y, 14):
                for value in range(first, first + self.across):
                    canvas.text(DIGITS[value], x - self.halves[value], y, theme.MUTED if left[value] else theme.RAISED)
                    canvas.text(_PIPS[left[value]], x - most + 1, y + 11, theme.GOLD)
                    x += step
