"""The attract loop's moving pages: the computer plays a game, or solves a puzzle."""

from tetrapad import games
from tetrapad_console.screens.kiosk.invitation import Invitation
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.play.turns import TurnScreen
from tetrapad_console.session import Session
from tetrapad_console.starting import deal_quick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.console import Console

_LEVEL = "2"
_TO_SOLVE = (("puzzle", {"Difficulty": "hard"}), ("fill", None))
_LONGEST_MS = 40_000
_ENDING_MS = 3000


class Demo(TurnScreen):
    following = ""  # the route of the next page

    def __init__(self, console: "Console", lap: int, game: "Game") -> None:
        super().__init__(console, Session(game))
        self.lap = lap
        self.left = _LONGEST_MS
        self.widgets[self.widgets.index(self.hints)] = Invitation(self.layout.hints)

    def sound(self, tune: bytes) -> None:
        """It is silent, as it may run for ten hours."""

    def key(self, event: int) -> None:
        self.navigator.home()

    def busy(self) -> bool:
        return False  # it never ends, so nothing should wait for that

    def tick(self, ms: int) -> None:
        super().tick(ms)
        self.left = min(self.left, _LONGEST_MS if self.mode.busy else _ENDING_MS) - ms
        if self.left <= 0:
            self.navigator.start(self.following, self.lap)


class GameDemo(Demo):
    following = "attract_best"

    def __init__(self, console: "Console", lap: int) -> None:
        entries = [entry for entry in console.profile.offers() if entry.most > 1]
        entry = entries[lap % len(entries)]
        super().__init__(console, lap, deal_quick(console, entry, (_LEVEL, _LEVEL), console.hardware.seed()))


class SolverDemo(Demo):
    following = "attract_address"

    def __init__(self, console: "Console", lap: int) -> None:
        game_id, settings = _TO_SOLVE[lap % len(_TO_SOLVE)]
        seed = console.hardware.seed()
        game = games.deal(game_id, seed, settings)
        game.tags.values.pop("Code", None)  # or someone could enter it, and copy the answer
        super().__init__(console, lap, game)
        self.then = to.WATCH, seed
