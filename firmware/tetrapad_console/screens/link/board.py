"""A board in play that talks to the other console. A game and a race build on it."""

from tetrapad_console import sounds
from tetrapad_console.gfx import theme
from tetrapad_console.hal.cable import port_of
from tetrapad_console.link.wire import WAITING
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.play.screen import Play
from tetrapad_console.session import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console
    from tetrapad_console.session import Packed


class OnCable(Play):
    talk: "Any"
    trouble = ""  # that is on show

    def __init__(self, console: "Console", game: "Packed") -> None:
        super().__init__(console, game)
        self.new = False  # it was saved before it was offered or accepted
        self.failed = to.TURN, 0  # so that no restart is tried until a move has been made

    def listen(self, ms: int) -> None:
        """A menu on top of the board calls this too, so that the other console does not take it for a pulled cable."""
        self.talk.tick(port_of(self.console.hardware), ms)
        if self.talk.lacking and not self.game.over:
            self.navigator.start("inviting", pack(self.game))

    def way_back(self) -> "tuple[str, Any] | None":
        """From the saved game, which is all that the other console has been told."""
        return None if self.failed or self.game.over else ("opening", (self.console.profile.game_file, "play"))

    def key(self, event: int) -> None:
        Play.key(self, event)
        self.show_trouble()

    def show_trouble(self) -> None:
        """It takes the place of every other message, until it is mended."""
        trouble = self.talk.trouble
        if self.state == to.MOVE or (trouble == WAITING and self.steered):
            return
        if trouble:
            self.status.show(trouble, theme.MUTED if trouble == WAITING else theme.BAD)
            if trouble not in (self.trouble, WAITING):
                self.sound(sounds.WRONG)
        elif self.trouble and self.state == to.THINK:
            self.mode.enter()  # which says whose turn it is
        elif self.trouble:
            self.status.show("link.joined", theme.GOOD)
        self.trouble = trouble
