"""A game's rules: one screen with a picture that is enough to start, then pages of detail."""

from tetrapad import moves as mv
from tetrapad.notation import read_move
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.screens.screen import Screen
from tetrapad_console.text import say
from tetrapad_console.widgets.board_view import BoardView
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad.game import Game
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_MARGIN = 4
_CONTROLS = ("controls.tray", "controls.board", "controls.gap", "controls.extra")


class Lines(Widget):
    def __init__(self, rect: "Rect", lines: "list[str]") -> None:
        super().__init__(rect)
        self.lines = lines

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - len(self.lines) * LINE) // 2 + 1
        for line in self.lines:
            if canvas.shows(y, LINE):
                canvas.text(line, _MARGIN, y, theme.TEXT)
            y += LINE


class HowToPlay(Screen):
    def __init__(
        self, console: "Console", title: str, rules: "type[Game]", then: "Callable[[], None] | None" = None
    ) -> None:
        """With `then`, the game is about to start, and A starts it."""
        super().__init__(console)
        self.title = title
        self.rules = rules
        self.then = then
        layout = self.layout
        self.body = (0, layout.title_height, layout.width, layout.footer[1] - layout.title_height)
        self.pages = self._paginate(rules.rules[1:]) + self._paginate(_CONTROLS)
        self.page = 0

    def _paginate(self, paragraphs: "tuple[str, ...]") -> "list[list[str]]":
        pages: list[list[str]] = []
        for paragraph in paragraphs:
            lines = BODY.wrap(say(paragraph), self.layout.width - 2 * _MARGIN)
            if pages and len(pages[-1]) + 1 + len(lines) <= self.body[3] // LINE:
                pages[-1] += [""] + lines
            else:
                pages.append(lines)
        return pages

    def show(self) -> None:
        layout = self.layout
        title = Title((0, 0, layout.width, layout.title_height), self.title, f"{self.page + 1}/{len(self.pages) + 1}")
        first = (icons.A, "key.play") if self.then else (icons.A, "key.next")
        hints = Hints(layout.footer, (first, (icons.SIDEWAYS, "key.more"), (icons.B, "key.back")))
        body: list[Widget] = [Lines(self.body, self.pages[self.page - 1])] if self.page else self._first_page()
        self.widgets = body + [title, hints]
        super().show()

    def _first_page(self) -> "list[Widget]":
        _, top, width, height = self.body
        if self.layout.short:
            picture, words = (0, top, 68, height), (68, top, width - 68, height)
        else:
            picture, words = (0, top, width, 116), (0, top + 116, width, height - 116)
        summary = say(self.rules.rules[0]) if self.rules.rules else ""
        return [self._picture(picture), Lines(words, BODY.wrap(summary, words[2] - _MARGIN - 1))]

    def _picture(self, rect: "Rect") -> BoardView:
        view = BoardView(rect, 6, 6, 10 if self.layout.short else 17)
        view.clear((0x0E, 0x70) if self.rules.homes else ())
        for word in self.rules.picture.split():
            piece = read_move(word.lstrip("*!"))
            hidden = mv.face_of(piece) and self.rules.hides_backs
            tiles.lay(view.base, piece, tiles.DIM if word[0] == "!" else tiles.BACK if hidden else mv.colour_of(piece))
            if word[0] in "*!":
                tiles.outline(view.base, piece, tiles.INK_GHOST if word[0] == "*" else tiles.INK_WRONG)
        view.wanted[:] = view.base
        view.commit()
        return view

    def key(self, event: int) -> None:
        if event in (events.A, events.PRESS) and self.then:
            self.sound(sounds.CHOOSE)
            self.then()
        elif event == events.B or (event == events.A and self.page == len(self.pages)):
            self.sound(sounds.BACK)
            self.navigator.pop()
        elif event in (events.A, events.RIGHT, events.DOWN, events.LEFT, events.UP):
            self.page = (self.page + (-1 if event in (events.LEFT, events.UP) else 1)) % (len(self.pages) + 1)
            self.sound(sounds.STEP)
            self.show()
