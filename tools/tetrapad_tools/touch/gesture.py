"""The base of the gestures, which is all that a screen needs if a tap may stand for A and a swipe for a direction."""

from tetrapad_console import events
from tetrapad_tools.touch import hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tetrapad_tools.touch.touchscreen import Touchscreen

SWIPE = 30  # pixels
_MOST_STEPS = 200


def is_a(thing: object, name: str) -> bool:
    kind = type(thing)
    while kind.__name__ != name and kind.__bases__:
        kind = kind.__bases__[0]
    return kind.__name__ == name


def holds(widget: "Any", x: int, y: int) -> bool:
    return bool(0 <= x - widget.x < widget.width and 0 <= y - widget.y < widget.height)


class Gesture:
    """One contact with one screen. It has a `press`, and then either a `tap`, or many a `drag` and a `drop`."""

    line = SWIPE  # how far a drag goes for each step of `scroll`

    def __init__(self, touchscreen: "Touchscreen", x: int, y: int) -> None:
        self.touchscreen = touchscreen
        self.console = touchscreen.console
        self.screen: Any = self.console.screen
        self.start_x = self.x = x
        self.start_y = self.y = y
        self.scrolled = 0

    @property
    def alive(self) -> bool:
        """Whether its screen is still on show."""
        return self.screen is self.console.screen and not self.console.navigator.changed

    def key(self, event: int) -> None:
        if self.alive:
            self.screen.key(event)

    def walk(self, place: "Callable[[], int]", goal: int, back: int, forth: int) -> None:
        """Press one of two keys until `place` gives the goal, or will go no further."""
        for _ in range(_MOST_STEPS):
            before = place()
            if before == goal:
                return
            self.key(forth if before < goal else back)
            if place() == before:
                return

    def hint_under(self) -> "int | None":
        """The key that it began on the hint of. See `hints.key_at`."""
        return hints.key_at(self.screen, self.start_x, self.start_y)

    def press(self) -> None:
        pass

    def tap(self) -> None:
        self.key(events.A)

    def drag(self) -> None:
        """What is on the screen follows the finger, so a drag upwards brings on what is below."""
        if abs(self.y - self.start_y) > abs(self.x - self.start_x) or self.scrolled:
            self.scroll_to(int((self.start_y - self.y) / self.line))

    def scroll_to(self, steps: int) -> None:
        while self.scrolled != steps:
            by = 1 if steps > self.scrolled else -1
            self.scrolled += by
            self.scroll(by)

    def drop(self) -> None:
        if not self.scrolled and abs(self.x - self.start_x) >= SWIPE:
            self.swipe(1 if self.x < self.start_x else -1)

    def cancel(self) -> None:
        """In place of a `tap` or a `drop`."""

    def hint(self, event: int) -> None:
        """In place of all of those, for a tap on a key's hint."""
        self.key(event)

    def scroll(self, by: int) -> None:
        """One step down, or with -1 up. The mouse's wheel does this too."""
        self.key(events.DOWN if by > 0 else events.UP)

    def swipe(self, by: int) -> None:
        """To what is on the right, or with -1 on the left."""
        self.key(events.RIGHT if by > 0 else events.LEFT)

    def turn(self) -> None:
        """A second finger has tapped, or the mouse's other button."""
