"""The kinds of panel that a game can ask for. Each is made from one tuple of `Game.panels`."""

from tetrapad.pieces import BLUE, WHITE
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.side import Side

DIGITS = tuple("0123456789")


class Panel:
    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        self.side = side
        self.x = self.y = 0
        self.width = side.column_width
        self.height = 0
        self.data = data
        self.busy = False

    def update(self, data: "tuple[Any, ...]") -> None:
        if data != self.data:
            self.data = data
            self.touch()

    def touch(self) -> None:
        self.side.touch(self.x, self.y, self.width, self.height)

    def tick(self, ms: int) -> None:
        pass

    def draw(self, canvas: "Canvas") -> None:
        pass


class Seats(Panel):
    """("seats",): each seat's colour, who plays it and its score, with the seat to move lit."""

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, ())
        self.row = 13 if side.compact else 16
        self.height = self.row * side.session.game.seats
        self.update(data)

    def update(self, data: "tuple[Any, ...]") -> None:
        game = self.side.session.game
        Panel.update(self, (-1 if game.over else game.turn, [str(score) for score in game.scores()]))

    def draw(self, canvas: "Canvas") -> None:
        turn, scores = self.data
        for seat in range(len(scores)):
            top = self.y + seat * self.row
            if not canvas.shows(top, self.row):
                continue
            y = top + (self.row - 10) // 2
            if seat == turn:
                canvas.box(self.x, top, self.width, self.row, theme.TEXT)
            ink = theme.NIGHT if seat == turn else theme.TEXT
            self.side.badges.cell(canvas, seat + 1, self.x + 1, top + (self.row - 11) // 2)
            start = canvas.right(scores[seat], self.x + self.width, y, ink)
            if start > self.x + 21:
                icon = icons.ROBOT if self.side.session.level_of(seat) else icons.PERSON
                canvas.text(icon, self.x + 14, y, theme.RAISED if seat == turn else theme.MUTED)


class Card(Panel):
    """("card", condition, face, colour, round, rounds): a task card, which turns over when the round changes."""

    TURN_MS = 240

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 35 if side.compact else 44
        self.left_ms = 0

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
        x, y, width, middle = self.x, self.y, self.width, self.x + self.width // 2
        if self.busy:
            showing = max(width * abs(2 * self.left_ms - self.TURN_MS) // self.TURN_MS, 4)
            paper = theme.RAISED if 2 * self.left_ms > self.TURN_MS else theme.PAPER
            canvas.box(middle - showing // 2, y, showing, self.height, paper)
            return
        canvas.box(x, y, width, self.height, theme.PAPER if condition else theme.RAISED)
        for pip in range(rounds):
            canvas.fill(x + 3 + 5 * pip, y + 3, 4, 3, theme.NIGHT if pip < number else theme.MUTED)
        canvas.text(icons.DOWN if face else icons.UP, x + width - 10, y - 1, theme.NIGHT if condition else theme.TEXT)
        words = say("card." + condition if condition else "card.opening")
        canvas.centred(words, middle, y + self.height - 13, theme.NIGHT if condition else theme.TEXT)
        self._picture(canvas, condition, tiles.BACK if face else colour or WHITE, colour or WHITE)

    def _picture(self, canvas: "Canvas", condition: str, tile: int, colour: int) -> None:
        """The new piece as one cell, beside what it must touch."""
        badges, middle, y = self.side.badges, self.x + self.width // 2, self.y + self.height // 2 - 7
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
        self.row = 16 if side.compact else 19
        self.values = 8 if side.compact else 9
        self.height = self.row * (self.values // self.across)

    def draw(self, canvas: "Canvas") -> None:
        _, left, most = self.data
        step = self.width // self.across
        for value in range(self.values):
            x, y = self.x + value % self.across * step + step // 2, self.y + value // self.across * self.row + 1
            if canvas.shows(y, self.row):
                canvas.centred(DIGITS[value], x + 1, y, theme.MUTED if left[value] else theme.RAISED)
                for pip in range(left[value]):
                    canvas.fill(x - most + 1 + 2 * pip, y + 11, 1, 3, theme.GOLD)


class Number(Panel):
    """("number", caption, value)"""

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 2 * LINE + (0 if side.compact else 4)

    def draw(self, canvas: "Canvas") -> None:
        self.caption(canvas, self.data[1])
        canvas.centred(say(str(self.data[2])), self.x + self.width // 2, self.y + self.height // 2 + 1, theme.TEXT)

    def caption(self, canvas: "Canvas", words: str) -> None:
        canvas.box(self.x, self.y, self.width, self.height, theme.PANEL)
        canvas.centred(say(words), self.x + self.width // 2, self.y + self.height // 2 - 12, theme.MUTED)


class Clock(Number):
    """("clock",): minutes and seconds since the first move, drawn digit by digit so that it allocates nothing."""

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.seconds = side.session.elapsed // 1000
        self.step = BODY.width("0")

    def tick(self, ms: int) -> None:
        seconds = self.side.session.elapsed // 1000
        if seconds != self.seconds:
            self.seconds = seconds
            self.touch()

    def draw(self, canvas: "Canvas") -> None:
        self.caption(canvas, "panel.time")
        seconds = min(self.seconds, 5999)
        middle, y, step = self.x + self.width // 2, self.y + self.height // 2 + 1, self.step
        canvas.centred(DIGITS[seconds // 600], middle - 2 - step - step // 2, y, theme.GOLD)
        canvas.centred(DIGITS[seconds // 60 % 10], middle - 2 - step // 2, y, theme.GOLD)
        canvas.centred(":", middle, y, theme.GOLD)
        canvas.centred(DIGITS[seconds % 60 // 10], middle + 2 + step // 2, y, theme.GOLD)
        canvas.centred(DIGITS[seconds % 10], middle + 2 + step + step // 2, y, theme.GOLD)


KINDS: "dict[str, type[Panel]]" = {"seats": Seats, "card": Card, "claims": Claims, "number": Number, "clock": Clock}
