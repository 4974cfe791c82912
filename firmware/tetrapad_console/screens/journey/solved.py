"""After a puzzle of the journey: its picture takes on colour, and the stars arrive one by one."""

from array import array

from tetrapad import moves as mv
from tetrapad.games.puzzle_journey import Stage
from tetrapad_console import events, fanfares, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY
from tetrapad_console.gfx.tiles import TileSet, lay
from tetrapad_console.screens.journey.art import STAR, Picture, name_of, star_rules
from tetrapad_console.screens.journey.begin import begin, start
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import Session, unpack
from tetrapad_console.store import journey
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.board import Board
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.session import Packed

_ROW_MS = 60
_STAR_MS = 320
_FLASH_MS = 120
_LARGE_STAR = (
    "...........y........... ...........y........... ..........yyy.......... "
    "..........yyy.......... .........yyyyy......... .........yyyyy......... "
    "........yyyyyyy........ yyyyyyyyyyyyyyyyyyyyyyy .yyyyyyyyyyyyyyyyyyyyy. "
    "..yyyyyyyyyyyyyyyyyyy.. ...yyyyyyyyyyyyyyyyy... ....yyyyyyyyyyyyyyy.... "
    ".....yyyyyyyyyyyyy..... ......yyyyyyyyyyy...... ......yyyyyyyyyyy...... "
    "......yyyyyyyyyyy...... .....yyyyyyyyyyyyy..... .....yyyyyyyyyyyyy..... "
    ".....yyyyy...yyyyy..... .....yyy.......yyy..... ....yyy.........yyy.... "
)


class Painting(Widget):
    """A picture that is coloured in from the top."""

    def __init__(self, rect: "Rect", picture: Picture) -> None:
        super().__init__(rect)
        self.picture = picture
        self.size = min(picture.fit(self.width - 10, self.height - 10), 20)
        self.coloured = 0

    def colour(self, rows: int) -> None:
        rows = min(rows, self.picture.rows)
        if rows > self.coloured:
            top = self.height // 2 - self.picture.rows * self.size // 2 + self.coloured * self.size
            self.touch(0, top, self.width, (rows - self.coloured) * self.size)
            self.coloured = rows

    def draw(self, canvas: "Canvas") -> None:
        self.picture.draw(canvas, self.width // 2, self.height // 2, self.size, theme.FAINT, self.coloured)


class Filling(Widget):
    """A board that makes no picture, as the player filled it."""

    def __init__(self, rect: "Rect", board: "Board") -> None:
        super().__init__(rect)
        self.board = board
        self.tiles = TileSet(min((self.width - 10) // board.width, (self.height - 10) // board.height, 24))
        self.looks = array("i", bytearray(4 * 16 * (board.height + 1)))
        for piece in board.pieces():
            lay(self.looks, piece, mv.colour_of(piece))

    def draw(self, canvas: "Canvas") -> None:
        columns, rows, size = self.board.width, self.board.height, self.tiles.size
        x, y = (self.width - columns * size) // 2, (self.height - rows * size) // 2
        self.tiles.grid(canvas, self.looks, columns, rows, x, y)


class Stars(Widget):
    """A line for each star, with what it asks for. One that has just arrived is larger, and white."""

    def __init__(self, rect: "Rect", rules: "list[str]") -> None:
        super().__init__(rect)
        self.rules = rules
        self.step = self.height // len(rules)
        self.left = max((self.width - 32 - max(BODY.width(rule) for rule in rules)) // 2, 4)
        self.star = Picture(_LARGE_STAR.split())
        self.lit = 0
        self.flashing = False

    def light(self, lit: int, flashing: bool) -> None:
        if lit != self.lit or flashing != self.flashing:
            self.lit, self.flashing = lit, flashing
            self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        for star in range(len(self.rules)):
            y, new = star * self.step + self.step // 2, self.flashing and star == self.lit - 1
            ink = theme.TEXT if new else theme.GOLD if star < self.lit else theme.RAISED
            (STAR if new else self.star).draw(canvas, self.left + 12, y, 3 if new else 1, ink)
            canvas.text(self.rules[star], self.left + 29, y - 4, theme.TEXT if star < self.lit else theme.FRAME)


class Solved(Screen):
    def __init__(self, console: "Console", game: "Packed") -> None:
        super().__init__(console)
        self.packed = game
        session = Session(unpack(game))
        self.number, self.earned = journey.earned(session)
        self.age = self.length = 0
        if self.number:
            self._lay_out(Stage(self.number), session.game.board)

    def _lay_out(self, stage: Stage, board: "Board") -> None:
        layout = self.layout
        top, width, height = layout.title_height, layout.width, layout.footer[1] - layout.title_height
        if layout.short:
            above, below = (0, top, width - 128, height), (width - 128, top, 128, height)
        else:
            above, below = (0, top, width, height - 78), (0, top + height - 78, width, 78)
        self.painting = Painting(above, Picture(stage.picture)) if stage.title else None
        self.stars = Stars(below, star_rules(stage))
        self.stars_from = _ROW_MS * (board.height if stage.title else 0) + _STAR_MS
        self.length = self.stars_from + _STAR_MS * (self.earned - 1) + _FLASH_MS
        unsolved = journey.next_after(journey.load(self.console.saves), stage.number)
        self.following = unsolved or min(stage.number + 1, journey.PUZZLES)
        corner = say("journey.number").format(stage.number)
        self.widgets = [
            Title((0, 0, width, top), name_of(stage) if stage.title else "result.filled", corner),
            self.painting or Filling(above, board),
            self.stars,
            Hints(layout.footer, ((icons.A, "key.next"), (icons.LEFT, "journey.again"), (icons.B, "journey.map"))),
        ]

    def show(self) -> None:
        if not self.number:  # someone's own record, with a Journey tag
            self.navigator.replace(self.console.profile.result, self.packed)
        super().show()

    def busy(self) -> bool:
        return self.age < self.length

    def tick(self, ms: int) -> None:
        if self.age < self.length:
            self.age = min(self.age + ms, self.length)
            if self.painting:
                self.painting.colour(self.age // _ROW_MS)
            since = self.age - self.stars_from
            lit = max(since // _STAR_MS + 1, 0)
            if lit > self.stars.lit:
                self.sound(fanfares.STAR)
            self.stars.light(lit, lit > 0 and since % _STAR_MS < _FLASH_MS)
        Screen.tick(self, ms)

    def key(self, event: int) -> None:
        if event in (events.A, events.PRESS) and self.busy():
            self.tick(self.length)  # so a double tap on the board does not miss the stars
        elif event in (events.A, events.PRESS):
            self.sound(sounds.CHOOSE)
            if journey.has_just_ended(self.console.saves):
                self.navigator.start("journey_end")
            else:
                begin(self.console, self.following)
        elif event == events.LEFT:
            self.sound(sounds.CHOOSE)
            start(self.console, self.number)
        elif event == events.B:
            self.sound(sounds.BACK)
            self.navigator.start("journey", self.following)
