"""The opening of a chapter: its one idea, in a picture and a few words."""

from tetrapad.games.puzzle_journey import Stage, chapter_of
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.screens.journey.art import Picture
from tetrapad_console.screens.journey.begin import start
from tetrapad_console.screens.screen import Screen
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

# By chapter. One that has no sketch shows the outline of the puzzle to come.
_SKETCHES = {
    1: "..yy.. ..yy.. ...... ggkkbb ggkkbb",
    2: "o...... o...ooo oo..o..",
    3: "..rrr. ...r.. ...... bgkkko bggkoo",
    4: "kkkkkk kkwkkk kkwwkk kkkwkk",
    7: "o..c..o o..c..o oo.c.oo",
    8: "nknkn kcbck nkckn knknk",
    9: "rrbbrr rrbbrr bbrrbb bbrrbb",
}


class Idea(Widget):
    """The picture is beside the words on a short panel, and above them on a tall one."""

    def __init__(self, rect: "Rect", picture: Picture, ink: int, words: str) -> None:
        super().__init__(rect)
        self.picture, self.ink = picture, ink
        self.left = 72 if self.height < 120 else 0  # of the words
        self.lines = BODY.wrap(words, self.width - (self.left + 3 if self.left else 24))

    def draw(self, canvas: "Canvas") -> None:
        picture, height = self.picture, LINE * len(self.lines)
        if self.left:
            y = (self.height - height) // 2 + 1
            picture.draw(canvas, self.left // 2, self.height // 2, picture.fit(self.left - 10, self.height), self.ink)
        else:
            y = self.height - height - 14
            picture.draw(canvas, self.width // 2, y // 2, min(picture.fit(self.width, y - 20), 20), self.ink)
        for line in self.lines:
            canvas.text(line, self.left or (self.width - BODY.width(line)) // 2, y, theme.TEXT)
            y += LINE


class Chapter(Screen):
    def __init__(self, console: "Console", number: int) -> None:
        """`number` is the puzzle that follows."""
        super().__init__(console)
        self.number = number
        layout, chapter = self.layout, chapter_of(number)
        sketch = _SKETCHES.get(chapter, "").split()
        body = (0, layout.title_height, layout.width, layout.footer[1] - layout.title_height)
        corner = say("journey.chapter").format(chapter)
        self.widgets = [
            Title((0, 0, layout.width, layout.title_height), f"chapter.{chapter}", corner),
            Idea(body, Picture(sketch or Stage(number).picture), -1 if sketch else theme.FRAME, say(f"idea.{chapter}")),
            Hints(layout.footer, ((icons.A, "key.play"), (icons.B, "key.back"))),
        ]

    def key(self, event: int) -> None:
        if event in (events.A, events.PRESS):
            self.sound(sounds.CHOOSE)
            start(self.console, self.number)
        elif event == events.B:
            self.sound(sounds.BACK)
            self.navigator.pop()
