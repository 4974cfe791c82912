"""A game in which some players are on the other console."""

from tetrapad_console import sounds
from tetrapad_console.gfx import theme
from tetrapad_console.hal.cable import fresh_name
from tetrapad_console.link.turns import Turns
from tetrapad_console.link.wire import Wire
from tetrapad_console.screens.link.board import OnCable
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.play.turns import TurnScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.session import Packed


class Waiting(to.Mode):
    """For the other console's move."""

    def enter(self) -> None:
        self.screen.status.show("link.their_turn", theme.MUTED)
        self.screen.hints.show((self.screen.menu_hint,))


class Linked(OnCable):
    def __init__(self, console: "Console", game: "Packed") -> None:
        super().__init__(console, game)
        self.talk = Turns(Wire(fresh_name()), self.session)
        self.waiting = Waiting(self, 0)

    def next_turn(self, lifted: int) -> "Outcome | None":
        outcome = super().next_turn(lifted)
        if self.game.over or not self.talk.waits():
            return outcome
        self.state, self.mode, self.steered, self.guard = to.THINK, self.waiting, False, 0
        self.view.light_frame(False)
        self.mode.enter()
        return None

    def moved(self) -> str:
        warning = super().moved()
        self.talk.saved()
        self.listen(0)
        return warning

    def leave(self, row: int) -> None:
        if self.game.over:
            super().leave(row)
        else:
            self.sound(sounds.BACK)
            self.navigator.push("link_pause", self, row)

    def tick(self, ms: int) -> None:
        talk = self.talk
        self.listen(ms)
        if self.state == to.MOVE:
            # Our own move is saved and sent without waiting for its flash, and a show does not hold up the next.
            if talk.theirs <= talk.count < len(self.game.moves) or talk.theirs > len(self.game.moves):
                self.mode.wait = 0  # type: ignore[attr-defined]
        elif talk.fault and self.mode is not self.waiting and not self.game.over:
            self.follow((to.TURN, 0))
        if self.mode is not self.waiting:
            OnCable.tick(self, ms)
        elif talk.move and not talk.fault:
            self.console.idle_ms = 0
            self.console.light()
            self.follow((to.MOVE, talk.move))
        else:
            TurnScreen.tick(self, ms)  # the other console runs the clock of its own turns
        self.show_trouble()
