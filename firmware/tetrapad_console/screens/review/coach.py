"""After a game: the score as a graph, and the move that cost most, with a better one."""

from tetrapad.bots import coach
from tetrapad.notation import write_move
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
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

    def plot(self, history: "list[list[int]]", marked: int) -> None:
        lowest, highest = min(min(scores) for scores in history), max(max(scores) for scores in history)
        self.lowest, self.highest = str(lowest), str(highest)
        seats = len(history[0])
        width, height = self.width - _AXIS - _MARGIN, self.height - 2 * _MARGIN

        def x_of(count: int) -> int:
            return _AXIS + width * count // len(history)

        self.bars = [(_AXIS - 1, _MARGIN - 2, width + 3, height + 5, theme.PANEL)]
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
        canvas.right(self.highest, _AXIS - 2, _MARGIN - 2, theme.MUTED)
        canvas.right(self.lowest, _AXIS - 2, self.height - _MARGIN - 8, theme.MUTED)
        for x, y, width, height, colour in self.bars:
            if canvas.shows(y, height):
                canvas.fill(x, y, width, height, colour)


class Coach(Screen):
    def __init__(self, console: "Console", game: "Packed") -> None:
        super().__init__(console)
        session = Session(unpack(game))
        layout = self.layout
        self.game = session.game
        self.slices = coach.review(self.game, session.people())
        self.done = False
        self.worst: tuple[int, int, int, int] | None = None
        bottom = layout.footer[1] - 30
        self.graph = Graph((0, layout.title_height, layout.width, bottom - layout.title_height))
        self.note = Note((0, bottom, layout.width, 30))
        self.note.show("coach.thinking")
        self.hints = Hints(layout.footer, ((icons.B, "key.back"),))
        title = Title((0, 0, layout.width, layout.title_height), "result.coach")
        self.widgets = [title, self.graph, self.note, self.hints]

    def busy(self) -> bool:
        return not self.done

    def tick(self, ms: int) -> None:
        review = None if self.done else work(self.slices)
        if review:
            self.done = True
            del self.slices  # and with it the search's memory
            self.worst = review.worst
            self.graph.plot(review.history, review.worst[0] if review.worst else -1)
            self.note.show("coach.flawless")
            if review.worst:
                index, played, better, _ = review.worst
                self.note.show(say("coach.worst").format(index + 1, write_move(played), write_move(better)))
                self.hints.show(((icons.A, "key.show"), (icons.B, "key.back")))

    def key(self, event: int) -> None:
        if event == events.B:
            self.sound(sounds.BACK)
            self.navigator.pop()
        elif event in (events.A, events.PRESS) and self.worst:
            self.navigator.push("review", pack(self.game), self.worst[0], "", self.worst[2])
