"""The pictures that have been kept. Left and right go from one to the next."""

from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons
from tetrapad_console.screens.review.stepping import Review
from tetrapad_console.store.library import PICTURE
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Gallery(Review):
    keys = ((icons.SIDEWAYS, "key.picture"), (icons.B, "key.back"))

    def _files(self) -> "Iterator[str]":
        return self.console.saves.storage.each(PICTURE)

    def caption(self) -> str:
        place, count = sum(file <= self.file for file in self._files()), sum(1 for _ in self._files())
        return say("gallery.picture").format(place, count)

    def steer(self, event: int) -> None:
        """After the last comes the first."""
        if across(event) > upwards(event):
            _, following = min((file <= self.file, file) for file in self._files())
        else:
            _, following = max((file < self.file, file) for file in self._files())
        self.navigator.replace("opening", following, "gallery")
