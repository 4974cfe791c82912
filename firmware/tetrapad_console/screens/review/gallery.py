"""The pictures that have been kept. Left and right go from one to the next."""

from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons
from tetrapad_console.screens.review.stepping import Review
from tetrapad_console.store.library import PICTURE
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.session import Packed


class Gallery(Review):
    keys = ((icons.SIDEWAYS, "key.picture"), (icons.B, "key.back"))

    def __init__(self, console: "Console", game: "Packed", count: int, file: str) -> None:
        self.files = console.hardware.storage.names(PICTURE)
        super().__init__(console, game, count, file)

    def caption(self) -> str:
        return say("gallery.picture").format(self.files.index(self.file) + 1, len(self.files))

    def steer(self, event: int) -> None:
        index = (self.files.index(self.file) + across(event) - upwards(event)) % len(self.files)
        self.navigator.replace("opening", self.files[index], "gallery")
