"""Each key hint is a button for its key."""

from tetrapad_console import events
from tetrapad_console.gfx import icons
from tetrapad_console.gfx.font import BODY
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = {
    icons.A: events.A,
    icons.B: events.B,
    icons.X: events.X,
    icons.Y: events.Y,
    icons.PRESS: events.PRESS,
    icons.UP: events.UP,
    icons.DOWN: events.DOWN,
    icons.LEFT: events.LEFT,
    icons.RIGHT: events.RIGHT,
}
_PAIRS = {icons.SIDEWAYS: (events.LEFT, events.RIGHT), icons.UP_DOWN: (events.UP, events.DOWN)}
_TEXT_HEIGHT = 10
_REACH = 24  # pixels from a hint, within which a tap is for it


class Hint:
    def __init__(self, icon: str, words: str, left: int, right: int, top: int) -> None:
        self.icon, self.words = icon, words
        self.left, self.right, self.top = left, right, top

    def distance(self, x: int, y: int) -> int:
        return max(self.left - x, x - self.right, 0) + max(self.top - y, y - self.top - _TEXT_HEIGHT, 0)

    def key(self, x: int) -> int:
        """Of two directions, the icon is the one that goes back and the words the one that goes on."""
        if self.icon in _PAIRS:
            return _PAIRS[self.icon][x > self.left + BODY.width(self.icon)]
        return _KEYS.get(self.icon, events.NONE) | (events.HELD if self.words == say("key.hold") else 0)


class _Reader:
    """A canvas that notes what is written on it."""

    def __init__(self, widget: "Any") -> None:
        self.clip = (0, 0, widget.width, widget.height)
        self.written: list[tuple[str, int, int, int]] = []

    def text(self, words: str, x: int, y: int, colour: int) -> int:
        end = x + BODY.width(words)
        self.written.append((words, x, end, y))
        return end


def _widget(screen: "Any") -> "Any":
    return next((widget for widget in screen.widgets if type(widget).__name__ == "Hints"), None)


def on_show(screen: "Any") -> "list[Hint]":
    widget = _widget(screen)
    if not widget:
        return []
    reader = _Reader(widget)
    widget.draw(reader)
    hints = []
    for at in range(0, len(reader.written), 2):
        (icon, left, _, y), (words, _, right, _) = reader.written[at : at + 2]
        hints.append(Hint(icon, words, widget.x + left, widget.x + right, widget.y + y))
    return hints


def key_at(screen: "Any", x: int, y: int) -> "int | None":
    """The key for a point, NONE if no hint is near it, or None if it is not among the hints at all.

    Their line is thin, so where it is at the foot of the panel, the frame below it counts too.
    """
    widget = _widget(screen)
    if not widget or y < widget.y or (widget.x and x < widget.x):
        return None
    bottom = widget.y + widget.height
    if y >= bottom and bottom < screen.layout.height:
        return None
    y = min(y, bottom - 1)
    near = [hint for hint in on_show(screen) if hint.distance(x, y) <= _REACH]
    return min(near, key=lambda hint: hint.distance(x, y)).key(x) if near else events.NONE
