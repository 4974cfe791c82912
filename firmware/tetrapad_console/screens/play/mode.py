"""The base of the play screen's modes, and what they share."""

from tetrapad_console import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable

    from tetrapad_console.screens.play.screen import Play


def across(event: int) -> int:
    """-1 for left, 1 for right, and otherwise 0."""
    key = event & events.KEY
    return (key == events.RIGHT) - (key == events.LEFT)


def upwards(event: int) -> int:
    key = event & events.KEY
    return (key == events.UP) - (key == events.DOWN)


def clamp(value: int, most: int) -> int:
    return max(0, min(value, most))


class Mode:
    busy = False  # it ends by itself, without a key
    needs: "tuple[str, ...]" = ()  # packages to keep loaded while it lasts

    def __init__(self, play: "Play") -> None:
        self.play = play
        self.game = play.game

    def enter(self) -> None:
        """Set the message and the key hints."""

    def key(self, event: int) -> None:
        if event == events.B:
            self.play.pause()

    def tick(self, ms: int) -> None:
        pass

    def decorate(self, looks: "array[int]") -> None:
        """Add to the board whatever this mode shows on it."""

    def extras(self) -> "list[tuple[str, Callable[[], None]]]":
        """Rows for the pause menu, so that a board without the extra keys can do all that they do."""
        return []


class Interrupted(Mode):
    """Under the pause menu, in place of the computer's thoughts, which make room for it and then start again."""

    busy = True

    def tick(self, ms: int) -> None:
        self.play.resume_turn()
