"""After a game: the score as a graph, and the move that Hint would have played better."""

from array import array

from tetrapad.bots.coach import Review
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.jobs import work
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import Session, unpack
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Note, Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.session import Packed

_AXIS = 32
_MARGIN = 6


class Graph(Widget):
    """Each seat's score, move by move, as a line of steps."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.bars = array("H")  # the x, y, width, height and colour of each, since tuples would crowd out the search
        self.highest = self.lowest = ""
        self.axis = _AXIS
        self.steps = 0
        self.marked = -1  # the index of a move

    def plot(self, history: "list[list[int]]") -> None:
        lowest, highest = min(min(scores) for scores in history), max(max(scores) for scores in history)
        self.lowest, self.highest = str(lowest), str(highest)
        self.axis = max(_AXIS, BODY.width(self.lowest) + 4, BODY.width(self.highest) + 4)
        self.steps, seats = len(history), len(history[0])
        height = self.height - 2 * _MARGIN - seats
        for seat in range(seats):
            colour = theme.SEATS[seat]
            # Each line is a pixel below the last, so that equal scores do not hide one another.
            ys = [_MARGIN + seat + height * (highest - row[seat]) // max(highest - lowest, 1) for row in history]
            left, y = self.axis, ys[0]
            for count in range(1, len(ys) + 1):
                if count == len(ys) or ys[count] != y:
                    x, next_y = self._x_of(count), ys[min(count, len(ys) - 1)]
                    self.bars.extend(array("H", (left, y, x - left + 2, 2, colour)))
                    self.bars.extend(array("H", (x, min(y, next_y), 2, abs(next_y - y), colour)))
                    left, y = x, next_y
        self.touch_all()

    def mark(self, index: int) -> None:
        for moved in (self.marked, index):
            self.touch(self._x_of(moved + 1) - 1, 0, 4, self.height)
        self.marked = index

    def _x_of(self, count: int) -> int:
        return self.axis + (self.width - self.axis - _MARGIN) * count // self.steps

    def draw(self, canvas: "Canvas") -> None:
        if not self.steps:
            return
        canvas.right(self.highest, self.axis - 2, _MARGIN - 2, theme.MUTED)
        canvas.right(self.lowest, self.axis - 2, self.height - _MARGIN - 8, theme.MUTED)
        top, height, bars = _MARGIN - 2, self.height - 2 * _MARGIN + 5, self.bars
        canvas.fill(self.axis - 1, top, self.width - self.axis - _MARGIN + 3, height, theme.PANEL)
        if self.marked >= 0:
            canvas.fill(self._x_of(self.marked + 1) - 1, top, 4, height, theme.FAINT)
        for at in range(0, len(bars), 5):
            if canvas.shows(bars[at + 1], bars[at + 3]):
                canvas.fill(bars[at], bars[at + 1], bars[at + 2], bars[at + 3], bars[at + 4])


class Progress(Widget):
    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.percent = 0

    def show(self, percent: int) -> None:
        if percent != self.percent:
            self.percent = percent
            self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        canvas.fill(0, 0, self.width * self.percent // 100, self.height, theme.GOLD)


class Coach(Screen):
    def __init__(self, console: "Console", game: "Packed") -> None:
        super().__init__(console)
        session = Session(unpack(game))
        layout = self.layout
        self.packed = game
        self.review = Review(session.game, session.people(), session.seed)
        self.slices = self.review.run()
        self.done = False
        bottom = layout.footer[1] - 33
        self.graph = Graph((0, layout.title_height, layout.width, bottom - layout.title_height))
        self.note = Note((0, bottom, layout.width, 30))
        self.note.show("coach.thinking")
        self.progress = Progress((0, bottom + 30, layout.width, 3))
        self.hints = Hints(layout.footer, ((icons.B, "key.back"),))
        title = Title((0, 0, layout.width, layout.title_height), "result.coach")
        self.widgets = [title, self.graph, self.note, self.progress, self.hints]

    def busy(self) -> bool:
        return not self.done

    def tick(self, ms: int) -> None:
        if self.done:
            return
        review = self.review
        self.done = bool(work(self.slices))
        self.progress.show(0 if self.done else review.percent)
        if review.history:
            self.graph.plot(review.history)
            review.history.clear()  # to make room for the search
        if self.done:
            del self.slices  # and with it the search's memory
            self._show_verdict()
        elif review.judging != self.graph.marked:
            self.graph.mark(review.judging)
            self.note.show(say("coach.judging").format(review.judging + 1))

    def _show_verdict(self) -> None:
        if self.review.worst:
            index = self.review.worst[0]
            self.graph.mark(index)
            self.note.show(say("coach.worst").format(index + 1))
            self.hints.show(((icons.A, "key.show"), (icons.B, "key.back")))
        else:
            self.graph.mark(-1)
            self.note.show("coach.flawless")

    def key(self, event: int) -> None:
        if event == events.B:
            self.sound(sounds.BACK)
            self.navigator.pop()
        elif event in (events.A, events.PRESS) and self.done and self.review.worst:
            self.navigator.push("comparison", self.packed, self.review.worst)
