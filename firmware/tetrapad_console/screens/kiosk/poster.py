"""The picture on the attract loop's title page."""

from tetrapad import moves as mv
from tetrapad.pieces import BLUE, KINDS
from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import LINE
from tetrapad_console.gfx.tiles import TileSet
from tetrapad_console.text import say
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect


class Poster(Widget):
    """The seven pieces in a row, over the credit."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.step = (self.width - 8) // KINDS
        self.tiles = TileSet((self.step - 5) // 3)

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - 2 * LINE) // 2 + 2
        for kind in range(KINDS):
            middle = self.width // 2 + (kind - KINDS // 2) * self.step
            self.tiles.piece(canvas, mv.place(0, kind), kind % BLUE + 1, middle, y)
        words = (y + 2 * self.tiles.size + self.height) // 2 - LINE + 2
        if self.height > 6 * LINE:
            canvas.centred(say("attract.words"), self.width // 2, y - 40, theme.TEXT)
        canvas.centred(say("about.puzzle"), self.width // 2, words, theme.TEXT)
        canvas.centred(say("about.credit"), self.width // 2, words + LINE, theme.MUTED)
