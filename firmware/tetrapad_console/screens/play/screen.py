"""A real game: it has clocks, is saved after each move, and counts in the scores."""

from tetrapad_console import sounds
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.play.turns import TurnScreen
from tetrapad_console.session import Session, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.session import Packed

_WARNING_SECONDS = 5


class Play(TurnScreen):
    def __init__(self, console: "Console", game: "Packed") -> None:
        super().__init__(console, Session(unpack(game)))
        self.turn_left = self.session.turn_ms  # milliseconds on the turn clock
        self.counted = bool(self.game.moves)  # among the games played
        self.warned = False  # the player knows that the game is not being saved

    def next_turn(self, lifted: int) -> "Outcome | None":
        outcome = super().next_turn(lifted)
        return (to.TIME_UP, 0) if self.session.turn_ms and not self.turn_left else outcome

    def moved(self) -> str:
        self.turn_left = self.session.turn_ms
        warned = self.warned
        self.warned = not self._keep()
        return "play.not_saved" if self.warned and not warned else ""

    def helped(self) -> None:
        if self.game.tags.get("Helped") != "yes":
            self.session.mark_helped()
            self.console.profile.keep_game(self.session)

    def _keep(self) -> bool:
        """Save the game, and count it when it starts and when it ends."""
        saves, profile = self.console.saves, self.console.profile
        saved = profile.keep_game(self.session)
        if self.game.over or not self.counted:
            from tetrapad_console.store import scores

            if not self.counted:
                scores.started(saves, profile.event(), self.session)
            if self.game.over:
                saved &= scores.finished(saves, profile.event(), self.session)
            self.counted = True
        return saved

    def leave(self, row: int) -> None:
        if self.game.over:
            self.navigator.start(self.console.profile.result, pack(self.game), self.session.elapsed)
        else:
            self.sound(sounds.BACK)
            self.navigator.push("pause", self, row)

    def tick(self, ms: int) -> None:
        self.session.run_clock(ms)
        if self.turn_left and not self.mode.busy and not self.game.over:
            self._run_turn_clock(ms)
        TurnScreen.tick(self, ms)

    def _run_turn_clock(self, ms: int) -> None:
        second = self.turn_left // 1000
        self.turn_left = max(self.turn_left - ms, 0)
        self.status.set_time_left(self.turn_left, self.session.turn_ms)
        if not self.turn_left:
            self.sound(sounds.WRONG)
            self.follow((to.TIME_UP, 0))
        elif self.turn_left // 1000 < second <= _WARNING_SECONDS:
            self.sound(sounds.TURN)
