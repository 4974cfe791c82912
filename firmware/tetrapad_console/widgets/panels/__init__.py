"""The kinds of panel that a game can ask for. Each is made from one tuple of `Game.panels`."""

from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.session import LINK, PERSON
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.widgets.side import Side


class Panel:
    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        self.side = side
        self.x = self.y = 0
        self.width = side.column_width
        self.height = 0
        self.data = data
        self.busy = False
        self.word()

    def word(self) -> None:
        """Work out the words or shapes that `data` calls for, so that drawing need not."""

    def update(self, data: "tuple[Any, ...]") -> None:
        if data != self.data:
            self.data = data
            self.word()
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
        count = len(self.rows)
        self.row = min(72 // count, 16) if not side.compact else 11 if count > side.session.game.seats else 13
        self.height = self.row * count
        self.update(data)

    def word(self) -> None:
        """A row is a seat, or a name. Where two players have any, the seats of each stand under its name."""
        session = self.side.session
        seats = list(range(session.game.seats))
        rows: list[Any] = [session.name_of(0)] + seats[::2] + [session.name_of(1 % len(session.levels))] + seats[1::2]
        rows = [row for row in rows if row != ""]
        self.rows = rows if len(session.levels) == 2 and len(rows) > len(seats) else seats

    def update(self, data: "tuple[Any, ...]") -> None:
        game = self.side.session.game
        scores = [BODY.shorten(str(score), self.width) for score in game.scores()]
        Panel.update(self, (-1 if game.over else game.turn, scores))

    def draw(self, canvas: "Canvas") -> None:
        turn, scores = self.data
        top = self.y - self.row
        for seat in self.rows:
            top += self.row
            if not canvas.shows(top, self.row + 1):
                continue
            y = top + (self.row - 10) // 2
            if isinstance(seat, str):
                canvas.text(seat, self.x + 1, y, theme.GOLD)
                continue
            if seat == turn:
                canvas.box(self.x, top, self.width, self.row, theme.TEXT)
            ink = theme.NIGHT if seat == turn else theme.TEXT
            start = canvas.right(scores[seat], self.x + self.width, y, ink)
            if start > self.x + 11:
                self.side.badges.cell(canvas, seat + 1, self.x + 1, top + (self.row - 11) // 2)
            if start > self.x + 21:
                icon = icons.PERSON if self.side.session.level_of(seat) in (PERSON, LINK) else icons.ROBOT
                canvas.text(icon, self.x + 14, y, theme.RAISED if seat == turn else theme.MUTED)


class Number(Panel):
    """("number", caption, value), or with a fourth item, a colour to show beside the value."""

    def __init__(self, side: "Side", data: "tuple[Any, ...]") -> None:
        super().__init__(side, data)
        self.height = 2 * LINE + (0 if side.compact else 4)

    def word(self) -> None:
        value = self.data[2]
        room = self.width - (14 if len(self.data) > 3 else 0)
        self.heading = say(self.data[1])
        self.value = say(value) if isinstance(value, str) else BODY.shorten(str(value), room)

    def draw(self, canvas: "Canvas") -> None:
        self.caption(canvas)
        value, middle, y = self.value, self.x + self.width // 2, self.y + self.height // 2 + 1
        if len(self.data) > 3:
            self.side.badges.cell(canvas, self.data[3], middle - 7 - BODY.width(value) // 2, y)
            middle += 7
        canvas.centred(value, middle, y, theme.TEXT)

    def caption(self, canvas: "Canvas") -> None:
        canvas.box(self.x, self.y, self.width, self.height, theme.PANEL)
        canvas.centred(self.heading, self.x + self.width // 2, self.y + self.height // 2 - 12, theme.MUTED)


# Each kind's module. The rarer ones are loaded only for a game that asks for them.
KINDS = {"seats": "", "number": "", "card": ".cards", "claims": ".cards", "clock": ".clock", "boards": ".boards"}
KINDS.update(piles=".piles", pieces=".piles")


def panel_for(side: "Side", data: "tuple[Any, ...]") -> Panel:
    kind = data[0]
    if kind not in KINDS:
        raise ValueError("there is no panel called " + repr(kind))
    name = kind[0].upper() + kind[1:]
    panel: Panel = getattr(__import__(__name__ + KINDS[kind], None, None, [name]), name)(side, data)
    return panel
