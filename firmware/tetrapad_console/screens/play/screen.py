"""A real game: it has clocks, is saved after each move, and counts in the scores."""

from tetrapad_console import sounds
from tetrapad_console.gfx import theme
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.play.turns import TurnScreen
from tetrapad_console.session import Session, pack, unpack
from tetrapad_console.store.saves import JOURNAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.session import Packed

_WARNING_SECONDS = 5


class Play(TurnScreen):
    def __init__(self, console: "Console", game: "Packed", then: "Outcome | None" = None) -> None:
        """`then` is from `way_back`."""
        super().__init__(console, Session(unpack(game)))
        self.then = then or self.then
        self.failed = then and tuple(then)  # what a restart has been tried for, since the last move
        self.count = len(self.game.moves)  # of the moves that `moved` has dealt with
        self.warned = False  # the player knows that the game is not being saved
        self.new = True  # it has not been on show yet

    def show(self) -> None:
        """The board is drawn only once the saved game says that its clock is running."""
        if self.new and self.failed:
            self.follow((to.TURN, 0))  # so that there is a mode to come back to
        super().show()
        session = self.session
        self.timing = session.has_clock()
        if self.new and session.unranked():
            self.status.show("unranked." + session.unranked(), theme.GOLD)
        due = (self.timing or self.new) and not self.game.over and not self.navigator.changed
        if due and not self.console.profile.keep_game(session, True):
            self.status.show("play.not_saved", theme.GOLD)
        self.new = False

    def next_turn(self, lifted: int) -> "Outcome | None":
        outcome = super().next_turn(lifted)
        return (to.TIME_UP, 0) if self.session.turn_ms and not self.session.turn_left else outcome

    def moved(self) -> str:
        session, profile = self.session, self.console.profile
        session.turn_left = session.turn_ms
        self.timing = session.has_clock()
        if self.game.over:
            self.navigator.load("play.finished", "Finished")  # now, so that a computer player's modules make room
            from tetrapad_console.store.ending import end_game

            saved = end_game(profile, session)
        else:
            saved = profile.keep_game(session, True)
        self.count, self.failed = len(self.game.moves), None
        warned, self.warned = self.warned, not saved
        return "play.not_saved" if self.warned and not warned else ""

    def way_back(self) -> "tuple[str, Any] | None":
        """The game as it stands, with the move that was being saved or the help that was asked for."""
        game, then, saves = self.game, self.wanted, self.console.saves
        self.session.note_time()
        game.tags["TurnLeft"] = str(self.session.turn_left)
        packed = pack(game)
        if game.moves[self.count :] and not saves.storage.has(saves.ours(JOURNAL)):
            then = to.MOVE, packed[1].pop()
        elif then[0] not in (to.ADVISE, to.HINT, to.CHECK, to.WATCH, to.LEAVE) or not isinstance(then[1], int):
            then = to.TURN, 0
        return None if tuple(then) == self.failed else ("play", (packed, then))

    def helped(self) -> None:
        if self.game.tags.get("Helped") != "yes":
            self.session.mark_helped()
            self.console.profile.keep_game(self.session, True)

    def leave(self, row: int) -> None:
        if self.game.over:
            self.session.note_time()
            route = "solved" if self.game.tags.get("Journey") else self.console.profile.result
            self.navigator.start(route, pack(self.game))
        else:
            self.sound(sounds.BACK)
            self.navigator.push("pause", self, row)

    def tick(self, ms: int) -> None:
        self.session.run_clock(ms)
        if self.session.turn_left and not self.mode.busy and not self.game.over:
            self._run_turn_clock(self.session, ms)
        TurnScreen.tick(self, ms)

    def _run_turn_clock(self, session: Session, ms: int) -> None:
        second = session.turn_left // 1000
        session.turn_left = max(session.turn_left - ms, 0)
        self.status.set_time_left(session.turn_left, session.turn_ms)
        if not session.turn_left:
            self.sound(sounds.WRONG)
            self.follow((to.TIME_UP, 0))
        elif session.turn_left // 1000 < second <= _WARNING_SECONDS:
            self.sound(sounds.TURN)
