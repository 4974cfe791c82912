"""The pictures on the result screen."""

from array import array

from tetrapad import moves as mv
from tetrapad_console.gfx import art, icons, theme, tiles
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.gfx.tiles import TileSet
from tetrapad_console.text import clock, say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.session import Session

_TWINKLE_MS = 120
_TWINKLES = 40


class RecordBanner(Title):
    """In place of the title: gold, and twinkling for a few seconds."""

    background = theme.GOLD
    age = 0

    def tick(self, ms: int) -> None:
        before = self.age // _TWINKLE_MS
        self.age = min(self.age + ms, _TWINKLES * _TWINKLE_MS)
        if self.age // _TWINKLE_MS != before:
            self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        frame = self.age // _TWINKLE_MS
        for spark in range(8):
            x = 8 + 13 * (spark // 2)
            x, y = self.width - x if spark % 2 else x, 5 + spark * 7 % (self.height - 9)
            arm = (frame + spark * 3) % 4 + 1
            canvas.fill(x - arm, y, 2 * arm + 1, 1, theme.TEXT)
            canvas.fill(x, y - arm, 1, 2 * arm + 1, theme.TEXT)
        canvas.centred(self.title, self.width // 2, (self.height - 16) // 2, theme.NIGHT, LARGE)


class Standings(Widget):
    """A column for each seat, with a crown on those that won. A rival's has its `face`. `why` explains a tie-break."""

    def __init__(self, rect: "Rect", session: "Session", face: bytes, why: str) -> None:
        super().__init__(rect)
        self.session, self.face = session, face
        self.roomy = self.height > 60
        self.why = BODY.shorten(say(why), self.width - 4) if self.roomy else ""
        self.tiles = TileSet(24 if self.roomy else 12)
        self.step = min(self.width // session.game.seats, 80)
        self.scores = [BODY.shorten(str(score), self.step - 2) for score in session.game.scores()]
        self.font = LARGE if self.roomy and max(map(LARGE.width, self.scores)) < self.step else BODY
        self.crowned = session.game.best_seats()

    def draw(self, canvas: "Canvas") -> None:
        session, size, step = self.session, self.tiles.size, self.step
        canvas.centred(self.why, self.width // 2, self.height - LINE, theme.MUTED)
        for seat in range(session.game.seats):
            middle = (self.width - step * session.game.seats) // 2 + step * seat + step // 2
            player, person = session.game.player_of(seat), session.is_person(seat)
            who = session.name_of(player) or f"{icons.PERSON if person else icons.ROBOT} {session.number_of(player)}"
            y, ink = 10 if self.roomy and not self.why else 2, theme.GOLD if seat in self.crowned else theme.TEXT
            if seat in self.crowned:
                canvas.centred(icons.CROWN, middle, y, theme.GOLD)
            left = middle - size // 2 if self.roomy else middle - size - 4
            if self.face and not person:
                art.draw(canvas, self.face, (left, y + 13), size // art.SIDE)
                canvas.fill(left, y + 14 + size, size, 2, theme.SEATS[seat])
            else:
                self.tiles.cell(canvas, seat + 1, left, y + 13)
            if self.roomy:
                canvas.centred(self.scores[seat], middle, y + 46, ink, self.font)
            else:
                canvas.text(self.scores[seat], middle, y + 14, ink)
            canvas.centred(who, middle, y + (68 if self.roomy else 31), theme.MUTED)


class Filling(Widget):
    """The board as it was filled, beside the time. `below` is a line that compares it with the best."""

    def __init__(self, rect: "Rect", session: "Session", below: str) -> None:
        super().__init__(rect)
        game = session.game
        self.board = board = game.board
        self.tiles = TileSet(max(min((self.height - 8) // board.height, 96 // board.width, 24), 3))
        self.looks = array("i", bytearray(4 * len(board.cells)))
        for piece in board.pieces():
            tiles.lay(self.looks, piece, mv.colour_of(piece))
        self.time = f"{clock(session.elapsed // 1000)}.{session.elapsed // 100 % 10}" if game.timed else ""
        moves = say("result.moves").format(len(game.moves))
        words = moves + say("result.helped") if game.tags.get("Helped") == "yes" else moves
        if session.unranked():
            below = say("unranked." + session.unranked())
        self.left = self.tiles.size * board.width + 16
        lines = BODY.wrap(below, self.width - self.left - 4) if below else []
        self.lines = ([words] + lines)[-((self.height - 18) // LINE) :]

    def draw(self, canvas: "Canvas") -> None:
        board, middle = self.board, (self.left + self.width) // 2
        top = (self.height - board.height * self.tiles.size) // 2
        self.tiles.grid(canvas, self.looks, board.width, board.height, 10, top)
        y = (self.height - 17 - LINE * len(self.lines)) // 2 + 1
        canvas.centred(self.time, middle, y, theme.GOLD, LARGE)
        for index, line in enumerate(self.lines):
            canvas.centred(line, middle, y + 19 + index * LINE, theme.MUTED)
