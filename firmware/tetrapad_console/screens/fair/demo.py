"""The attract loop's moving pages: the computer plays a game, or solves a puzzle."""

from tetrapad import games
from tetrapad_console.screens.fair import visiting
from tetrapad_console.screens.fair.attract import Invitation, turn_over
from tetrapad_console.screens.play.screen import Play
from tetrapad_console.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.console import Console

_LEVEL = "2"
_TO_SOLVE = (("puzzle", {"Difficulty": "hard"}), ("fill", None))
_LONGEST_MS = 40_000
_ENDING_MS = 3000


class Demo(Play):
    """It makes no sound and saves nothing, as it may run for ten hours."""

    unattended = True

    def __init__(self, console: "Console", number: int, game: "Game") -> None:
        super().__init__(console, Session(game))
        self.number = number
        self.left = _LONGEST_MS
        self.widgets[self.widgets.index(self.hints)] = Invitation(self.layout.hints)

    def keep(self) -> None:
        pass

    def key(self, event: int) -> None:
        self.console.go()

    def busy(self) -> bool:
        return False

    def tick(self, ms: int) -> None:
        buzzer = self.console.hardware.buzzer
        volume, buzzer.volume = buzzer.volume, 0
        try:
            super().tick(ms)
        finally:
            buzzer.volume = volume
        self.left = min(self.left, _LONGEST_MS if self.mode.busy else _ENDING_MS) - ms
        if self.left <= 0:
            turn_over(self.console, self.number)


def playing(console: "Console", number: int, entry: "games.Entry") -> Demo:
    return Demo(console, number, visiting.deal(console, entry, _LEVEL, _LEVEL))


def solving(console: "Console", number: int, lap: int) -> Demo:
    from tetrapad_console.screens.solving.watching import Watching

    game_id, settings = _TO_SOLVE[lap % len(_TO_SOLVE)]
    seed = console.hardware.seed()
    demo = Demo(console, number, games.deal(game_id, seed, settings))
    demo.set_mode(Watching(demo, seed))
    return demo
