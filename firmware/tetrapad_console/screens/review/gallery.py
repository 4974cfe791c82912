"""The pictures that have been kept. Left and right go from one to the next."""

from tetrapad_console import starting
from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons
from tetrapad_console.screens.review.stepping import Review
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.session import Packed


class Gallery(Review):
    keys = ((icons.SIDEWAYS, "key.picture"), (icons.B, "key.back"))

    def __init__(self, console: "Console", last: "Packed", files: "list[str]") -> None:
        self.index = len(files) - 1
        self.files = files
        super().__init__(console, last, len(last[1]), files[-1])

    def caption(self) -> str:
        return say("gallery.picture").format(self.index + 1, len(self.files))

    def steer(self, event: int) -> None:
        self.index = (self.index + across(event) - upwards(event)) % len(self.files)
        game = starting.load(self.console, self.files[self.index])
        if game and game.id == self.game.id:
            self.game = self.session.game = game
            self.record, self.file = game.moves[:], self.files[self.index]
            self.show_move()
