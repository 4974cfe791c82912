"""After a game: the score as a graph, and the move that Hint would have played better."""

from tetrapad.bots.coach import Review
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.jobs import work
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import Session, pack, unpack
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
        self.bars: list[tuple[int, int, int, int, int]] = []
        self.highest = self.lowest = ""
        self.axis = _AXIS

    def plot(self, history: "list[list[int]]", marked: int) -> None:
        lowest, highest = min(min(scores) for scores in history), max(max(scores) for scores in history)
        self.lowest, self.highest = str(lowest), str(highest)
        self.axis = axis = max(_AXIS, BODY.width(self.lowest) + 4, BODY.width(self.highest) + 4)
        seats = len(history[0])
        width, height = self.width - axis - _MARGIN, self.height - 2 * _MARGIN

        def x_of(count: int) -> int:
            return axis + width * count // len(history)

        self.bars = [(axis - 1, _MARGIN - 2, width + 3, height + 5, theme.PANEL)]
        if marked >= 0:
            self.bars.append((x_of(marked + 1) - 1, _MARGIN - 2, 4, height + 5, theme.FAINT))
        for seat in range(seats):
            colour = theme.SEATS[seat]
            # Each line is a pixel below the last, so that equal scores do not hide one another.
            ys = [
                _MARGIN + seat + (height - seats) * (highest - row[seat]) // max(highest - lowest, 1) for row in history
            ]
            start = 0
            for count in range(1, len(ys) + 1):
                if count == len(ys) or ys[count] != ys[start]:
                    self.bars.append((x_of(start), ys[start], x_of(count) - x_of(start) + 2, 2, colour))
                    if count < len(ys):
                        self.bars.append(
                            (x_of(count), min(ys[start], ys[count]), 2, abs(ys[count] - ys[start]), colour)
                        )
                    start = count
        self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        canvas.right(self.highest, self.axis - 2, _MARGIN - 2, theme.MUTED)
        canvas.right(self.lowest, self.axis - 2, self.height - _MARGIN - 8, theme.MUTED)
        for x, y, width, height, colour in self.bars:
            if canvas.shows(y, height):
                canvas.fill(x, y, width, height, colour)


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
        self.review = Review(session.game, session.people(), session.seed)
        self.slices = self.review.run()
        self.done = False
        self.marked = -1  # the move that the graph points at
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
        if self.done:
            del self.slices  # and with it the search's memory
            self._show_verdict()
        elif review.judging != self.marked:
            self._mark(review.judging)
            self.note.show(say("coach.judging").format(review.judging + 1))

    def _mark(self, index: int) -> None:
        self.marked = index
        self.graph.plot(self.review.history, index)

    def _show_verdict(self) -> None:
        if self.review.worst:
            index = self.review.worst[0]
            self._mark(index)
            self.note.show(say("coach.worst").format(index + 1))
            self.hints.show(((icons.A, "key.show"), (icons.B, "key.back")))
        else:
            self._mark(-1)
            self.note.show("coach.flawless")

    def key(self, event: int) -> None:
        if event == events.B:
            self.sound(sounds.BACK)
            self.navigator.pop()
        elif event in (events.A, events.PRESS) and self.done and self.review.worst:
            self.navigator.push("comparison", pack(self.review.game), self.review.worst)
