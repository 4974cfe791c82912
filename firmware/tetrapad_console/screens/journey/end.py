"""The end of the journey: every picture that was made goes by, under the stars that were won."""

from tetrapad.games.puzzle_journey import Stage
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.journey.art import Picture
from tetrapad_console.screens.screen import Screen
from tetrapad_console.store import journey
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Note, Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas

_TUNE = bytes((72, 14, 76, 14, 79, 14, 84, 28, 81, 14, 84, 14, 86, 28, 83, 14, 86, 14, 88, 14, 91, 28, 88, 14, 96, 70))
_ACROSS = 4
_PICTURE_MS = 350


class Frame(Widget):
    picture: "Picture | None" = None

    def draw(self, canvas: "Canvas") -> None:
        canvas.box(2, 2, self.width - 4, self.height - 4, theme.PANEL)
        if self.picture:
            size = self.picture.fit(self.width - 10, self.height - 10)
            self.picture.draw(canvas, self.width // 2, self.height // 2, min(size, 6))


class End(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        layout, stars = self.layout, journey.load(console.saves)
        self.numbers = [number for number in range(1, len(stars)) if stars[number] and Stage(number).title]
        self.shown = self.wait = 0
        top, width = layout.title_height, layout.width
        rows, side = (1, 56) if layout.short else (2, 66)
        self.frames = [
            Frame((width * column // _ACROSS, top + row * side, width // _ACROSS, side))
            for row in range(rows)
            for column in range(_ACROSS)
        ]
        most = journey.MOST_STARS * journey.PUZZLES
        note = Note((0, top + rows * side, width, layout.footer[1] - top - rows * side))
        note.show(
            "finale.skipped" if journey.waiting(stars) else "finale.solved" if sum(stars) < most else "finale.perfect"
        )
        title = Title((0, 0, width, top), "finale.title", say("journey.stars").format(sum(stars), most))
        self.widgets = [title, note, Hints(layout.footer, ((icons.A, "journey.map"),))]
        self.widgets += self.frames

    def show(self) -> None:
        self.sound(_TUNE)
        for _ in self.frames:
            self.tick(_PICTURE_MS)
        super().show()

    def tick(self, ms: int) -> None:
        self.wait -= ms
        if self.wait <= 0 and self.numbers:
            frame = self.frames[self.shown % len(self.frames)]
            frame.picture = Picture(Stage(self.numbers[self.shown % len(self.numbers)]).picture)
            frame.touch_all()
            self.shown, self.wait = self.shown + 1, _PICTURE_MS

    def key(self, event: int) -> None:
        if event in (events.A, events.B, events.PRESS):
            self.sound(sounds.CHOOSE)
            self.navigator.start("journey")
