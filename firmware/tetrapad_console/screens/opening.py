"""Reads a saved game, and hands it to the screen that shows it.

It is never seen. It is a screen so that the lists under it are closed before the record is read, which takes room.
"""

from tetrapad import records
from tetrapad.errors import RuleError
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


class Opening(Screen):
    def __init__(self, console: "Console", file: str, following: str) -> None:
        """`following` is the route to go on to."""
        super().__init__(console)
        self.file = file
        self.following = following

    def show(self) -> None:
        text = self.console.saves.read(self.file)
        try:
            game = records.read(text) if text else None
        except RuleError as error:
            self._refuse(str(error)[:100])
            return
        if not game:
            self._refuse("unreadable.words")
        elif self.following == "play":
            self.navigator.start("play", pack(game))
        else:
            self.navigator.replace(self.following, pack(game), len(game.moves), self.file)

    def _refuse(self, problem: str) -> None:
        damaged = self.console.hardware.storage.damaged
        if self.file in damaged:
            damaged.remove(self.file)  # this is the notice of it
        self.navigator.replace("question", "unreadable.title", problem)
