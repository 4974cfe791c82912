"""The standings, with each player's result against each of the others."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import LINE
from tetrapad_console.screens.screen import Screen
from tetrapad_console.store.league import DRAWN, LOST, WON
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.store.league import League

_MARKS = {WON: ("2", theme.GOOD), DRAWN: ("1", theme.TEXT), LOST: ("0", theme.BAD)}
_NAMES_WIDTH = 56
_POINTS_WIDTH = 28
_WIDEST_CELL = 24


class Grid(Widget):
    """The columns are the same players as the rows, in the same order, each under its first letter."""

    def __init__(self, rect: "Rect", league: "League") -> None:
        super().__init__(rect)
        self.league = league
        self.standings = league.standings()
        count = len(self.standings)
        self.cell = min((self.width - _NAMES_WIDTH - _POINTS_WIDTH) // count, _WIDEST_CELL)
        self.line = max(LINE, min((self.height - LINE - 2) // count, _WIDEST_CELL))
        self.fit = min((self.height - LINE) // self.line, count)
        self.first = 0
        self.left = (self.width - _NAMES_WIDTH - _POINTS_WIDTH - count * self.cell) // 2

    def scroll(self, by: int) -> None:
        self.first = max(0, min(self.first + by, len(self.standings) - self.fit))
        self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        right = self.width - self.left - 2
        for column, (_, player, _) in enumerate(self.standings):
            middle = self.left + _NAMES_WIDTH + column * self.cell + self.cell // 2
            canvas.centred(self.league.names[player][0], middle, 3, theme.MUTED)
        canvas.right(say("club.points"), right, 3, theme.MUTED)
        for line in range(self.fit):
            y = LINE + 1 + line * self.line
            if canvas.shows(y, self.line):
                self._draw_line(canvas, self.standings[self.first + line], y, right)

    def _draw_line(self, canvas: "Canvas", standing: "tuple[int, int, int]", y: int, right: int) -> None:
        place, player, points = standing
        ink = theme.GOLD if place == 1 and points else theme.TEXT
        text_y = y + (self.line - 10) // 2
        canvas.right(str(place), self.left + 17, text_y, theme.MUTED)
        canvas.text(self.league.names[player], self.left + 21, text_y, ink)
        canvas.right(str(points), right, text_y, ink)
        for column, (_, rival, _) in enumerate(self.standings):
            x = self.left + _NAMES_WIDTH + column * self.cell
            if rival != player:
                canvas.fill(x, y, self.cell - 1, self.line - 1, theme.RAISED)
            mark = _MARKS.get(self.league.result(player, rival))
            if mark:
                canvas.centred(mark[0], x + self.cell // 2 - 1, text_y, mark[1])


class CrossTable(Screen):
    def __init__(self, console: "Console", league: "League") -> None:
        super().__init__(console)
        layout = self.layout
        top = layout.title_height
        self.grid = Grid((0, top, layout.width, layout.footer[1] - top), league)
        scroll = ((icons.UP_DOWN, "key.more"),) if self.grid.fit < len(league.names) else ()
        hints = Hints(layout.footer, scroll + ((icons.B, "key.back"),))
        self.widgets = [Title((0, 0, layout.width, top), "club.table"), self.grid, hints]

    def key(self, event: int) -> None:
        if event & events.KEY in (events.UP, events.DOWN):
            self.grid.scroll(1 if event & events.KEY == events.DOWN else -1)
        elif event in (events.A, events.B, events.PRESS):
            self.sound(sounds.BACK)
            self.navigator.pop()
