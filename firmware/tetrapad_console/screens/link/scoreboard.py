"""Before each round of a race, the count-down. After it, who won."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.link import race
from tetrapad_console.link.wire import WAITING
from tetrapad_console.screens.link.leaving import quit_race
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import Session, pack
from tetrapad_console.store import seen
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Note, Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.screens.link.race import Racing

COUNT_MS = 3000
_IGNORED_MS = 600  # of quiet, since the loser of a round is still pressing keys
_LAMP = 14


class Tally(Widget):
    """A lamp for each round that a side needs, and between the sides the count or the score."""

    def __init__(self, rect: "Rect", needed: int) -> None:
        super().__init__(rect)
        self.needed = needed
        self.names = say("finished.you"), say("link")
        self.wins, self.middle = (0, 0), ""

    def show(self, wins: "tuple[int, int]", middle: str) -> None:
        if (wins, middle) != (self.wins, self.middle):
            self.wins, self.middle = wins, middle
            self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        y = self.height // 2
        canvas.centred(self.middle, self.width // 2, y - 8, theme.GOLD, LARGE)
        for side in range(2):
            x = self.width * (1 + 3 * side) // 5
            canvas.centred(self.names[side], x, y - 20, theme.TEXT, LARGE)
            x -= (self.needed * (_LAMP + 4) - 4) // 2
            for lamp in range(self.needed):
                ink = theme.GOLD if lamp < self.wins[side] else theme.RAISED
                canvas.box(x + lamp * (_LAMP + 4), y + 4, _LAMP, _LAMP, ink)


class Scoreboard(Screen):
    def __init__(self, console: "Console", racing: "Racing") -> None:
        super().__init__(console)
        self.racing, self.talk = racing, racing.talk
        layout = self.layout
        top, bottom = layout.title_height, layout.footer[1] - layout.height // 5
        self.title = Title((0, 0, layout.width, top), "link.race")
        self.tally = Tally((0, top, layout.width, bottom - top), int(racing.game.tags["Race"]) // 2 + 1)
        self.note = Note((0, bottom, layout.width, layout.footer[1] - bottom))
        self.hints = Hints(layout.footer)
        self.widgets = [self.title, self.tally, self.note, self.hints]
        self.count = COUNT_MS
        self.age = 0 if self.talk.stopped() else _IGNORED_MS
        self.state: object = None
        seen.is_new(console.profile, racing.game)  # so that it sets no record later
        self._update()

    def busy(self) -> bool:
        return self.age < _IGNORED_MS or self._counts_down()

    def _counts_down(self) -> bool:
        return not self.talk.stopped() and (self.talk.ready or self.count < COUNT_MS)

    def tick(self, ms: int) -> None:
        self.age = min(self.age + ms, _IGNORED_MS)
        if self._counts_down():
            self.count -= ms
        self.racing.listen(ms)
        if self.count <= 0 and not self.talk.stopped() and not self.navigator.changed:
            self.racing.begun = True
            self.console.idle_ms = 0
            self.sound(sounds.LIFT)
            self.navigator.pop()
        else:
            self._update()

    def _update(self) -> None:
        talk = self.talk
        second = (self.count + 999) // 1000 if self._counts_down() else 0
        state = second, talk.decided(), talk.trouble
        if state == self.state:
            return
        wins, title = talk.wins(), say("link.round").format(talk.round)
        words = "link.get_ready" if second else talk.trouble or WAITING
        keys: tuple[tuple[str, str], ...] = ((icons.B, "pause.quit"),)
        if talk.decided():
            won = talk.winners[-1] == talk.player
            if talk.over():
                title, words = "link.won" if won else "link.lost", ""
                keys = (icons.A, "result.again"), (icons.B, "result.home")
            else:
                words, keys = "link.round.won" if won else "link.round.lost", ((icons.A, "link.next"),) + keys
            words = talk.trouble if talk.trouble not in ("", WAITING) else words
            if self.tally.wins != wins:
                self.sound(sounds.WIN if won else sounds.BACK)
        elif second:
            self.sound(sounds.CHOOSE)
        self.state = state
        self.title.key = title
        self.title.translate()
        self.tally.show(wins, str(second) if second else "%d : %d" % wins)
        self.note.show(words)
        self.hints.show(keys)

    def key(self, event: int) -> None:
        talk, console = self.talk, self.console
        if self.age < _IGNORED_MS:
            self.age = 0
        elif event not in (events.A, events.PRESS, events.B):
            return
        elif event == events.B:
            quit_race(console, talk)
        elif talk.over():
            self.navigator.start("race_set_up")
        elif talk.decided():
            game = race.deal(talk.game.tags.values)
            console.profile.keep_game(Session(game))
            self.navigator.start("race", pack(game))
