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
                icon = icons.PERSON if self.side.session.is_person(seat) else icons.ROBOT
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
    """("number", caption, value), or with a fourth item, a colour to show beside the value."""

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 2 * LINE + (0 if side.compact else 4)

    def draw(self, canvas: "Canvas") -> None:
        self.caption(canvas, self.data[1])
        value, middle, y = say(str(self.data[2])), self.x + self.width // 2, self.y + self.height // 2 + 1
        if len(self.data) > 3:
            self.side.badges.cell(canvas, self.data[3], middle - 7 - BODY.width(value) // 2, y)
            middle += 7
        canvas.centred(value, middle, y, theme.TEXT)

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


class Piles(Panel):
    """("piles", letters): the piles that are left, one a line. A pile that is gone is ""."""

    ROW = 11

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.lines = min(len(data[1]), (side.height - 3) // self.ROW)
        self.height = self.ROW * self.lines + 2

    def draw(self, canvas: "Canvas") -> None:
        piles, lit = self.data[1], self.side.lit - 1
        left = [index for index in range(len(piles)) if piles[index]]
        first = max(left.index(lit) + 1 - self.lines, 0) if lit in left else 0
        canvas.box(self.x, self.y, self.width, self.height, theme.PANEL)
        for line, index in enumerate(left[first : first + self.lines]):
            y = self.y + 1 + line * self.ROW
            if index == lit:
                canvas.box(self.x, y - 1, self.width, self.ROW + 1, theme.GOLD)
            canvas.centred(piles[index], self.x + self.width // 2, y, theme.NIGHT if index == lit else theme.MUTED)


class Pieces(Number):
    """("pieces", caption, letters)"""

    A_LINE = 4

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 4 * LINE

    def draw(self, canvas: "Canvas") -> None:
        _, caption, letters = self.data
        if len(letters) > 3 * self.A_LINE:
            letters = letters[: 3 * self.A_LINE - 2] + "..."
        middle = self.x + self.width // 2
        canvas.box(self.x, self.y, self.width, self.height, theme.PANEL)
        canvas.centred(say(caption), middle, self.y + 3, theme.MUTED)
        for line in range(3):
            words = letters[line * self.A_LINE : None if line == 2 else (line + 1) * self.A_LINE]
            canvas.centred(words, middle, self.y + 17 + 13 * line, theme.TEXT)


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

    def draw(self, canvas: "Canvas") -> None:
        left = self.x + (self.width - self.across * self.SIZE + 1) // 2
        for index, free in enumerate(self.data):
            x, y = left + index % self.across * self.SIZE, self.y + index // self.across * (self.SIZE + 1)
            if canvas.shows(y, self.SIZE):
                canvas.fill(x, y, self.SIZE, self.SIZE, theme.GOLD if index + 1 == self.side.lit else theme.RAISED)
                canvas.fill(x + 1, y + 1, 24, 24, theme.MUTED)
                for rank in range(1, 13):
                    self._draw_gaps(canvas, free[rank] >> 1, x + 1, y + 25 - 2 * rank)

    def _draw_gaps(self, canvas: "Canvas", row: int, x: int, y: int) -> None:
        while row:
            run = 0
            while row >> run & 1:
                run += 1
            if run:
                canvas.fill(x, y, 2 * run, 2, theme.NIGHT)
            row >>= run + 1
            x += 2 * (run + 1)


KINDS: "dict[str, type[Panel]]" = {
    "seats": Seats,
    "card": Card,
    "claims": Claims,
    "number": Number,
    "clock": Clock,
    "piles": Piles,
    "pieces": Pieces,
    "boards": Boards,
}
