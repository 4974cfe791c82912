"""The odd-or-even guess that settles who takes seat 1."""

from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.pieces import BLUE, KINDS
from tetrapad_console import sounds
from tetrapad_console.gfx import theme
from tetrapad_console.gfx.tiles import TileSet
from tetrapad_console.screens.menu import Menu
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Note
from tetrapad_console.widgets.rows import Row
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_MOST_HELD = 6


class Guess(Menu):
    def __init__(self, console: "Console", guesser: int, then: "Callable[[int], None]") -> None:
        """`then` is given the player who takes seat 1."""
        layout = console.layout
        words = Note((0, layout.title_height, layout.width, 60 if layout.short else 100))
        words.show(say("guess.words").format(guesser + 1))
        super().__init__(console, "guess.title", words, notes=False)
        self.guesser = guesser
        self.then = then

    def rows(self) -> "list[Row]":
        return [Row("guess.odd", lambda: self._reveal(1)), Row("guess.even", lambda: self._reveal(0))]

    def _reveal(self, parity: int) -> None:
        chance = Chance(self.console.hardware.seed() + 1)
        held = [chance.below(KINDS) for _ in range(1 + chance.below(_MOST_HELD))]
        right = len(held) % 2 == parity
        self.sound(sounds.LIFT if right else sounds.LAND)
        self.navigator.push("reveal", held, right, self.guesser if right else 1 - self.guesser, self.then)


class Handful(Widget):
    def __init__(self, rect: "Rect", kinds: "list[int]", words: str) -> None:
        super().__init__(rect)
        self.kinds = kinds
        self.words = words
        self.tiles = TileSet(11)

    def draw(self, canvas: "Canvas") -> None:
        step = 38
        for index, kind in enumerate(self.kinds):
            middle = (self.width + step * (2 * index + 1 - len(self.kinds))) // 2
            self.tiles.piece(canvas, mv.place(0, kind), index % BLUE + 1, middle, (self.height - 14) // 2)
        canvas.centred(self.words, self.width // 2, self.height - 16, theme.MUTED)


class Reveal(Menu):
    back_hint = ""  # the guess is binding

    def __init__(
        self, console: "Console", held: "list[int]", right: bool, first: int, then: "Callable[[int], None]"
    ) -> None:
        layout = console.layout
        rect = (0, layout.title_height, layout.width, 76 if layout.short else 120)
        handful = Handful(rect, held, say("guess.seat").format(first + 1))
        super().__init__(
            console, say("guess.right" if right else "guess.wrong").format(len(held)), handful, notes=False
        )
        self.begin = lambda: then(first)

    def rows(self) -> "list[Row]":
        return [Row("row.start", self.begin)]
