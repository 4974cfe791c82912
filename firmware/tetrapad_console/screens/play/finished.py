"""The end of a game. The last position stays up until someone asks for the result."""

from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.play.mode import LEAVE, Mode
from tetrapad_console.screens.play.verdict import verdict
from tetrapad_console.session import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.play.mode import Outcome


class Finished(Mode):
    def enter(self) -> None:
        screen, session = self.screen, self.screen.session
        screen.status.show(verdict(session), theme.GOLD)
        screen.hints.show(((icons.A, "key.result"),))
        screen.sound(
            sounds.WIN if PERSON in [session.levels[player] for player in self.game.winners()] else sounds.LOSE
        )

    def key(self, event: int) -> "Outcome | None":
        return (LEAVE, 0) if event in (events.A, events.B, events.PRESS) else None
