"""One key, whatever works it: a press when it goes down, then repeats or one long press while it stays there."""

from tetrapad_console.events import HELD, NONE, REPEAT, RIGHT
from tetrapad_console.hal.clock import ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import deque


class Key:
    def __init__(self, number: int, presses: "deque[int]") -> None:
        self.number = number
        self.down = False
        self._presses = presses
        self._repeats = False  # whether this press has begun to
        self._since: int | None = None  # the time of its last event, or None if it has no more to say

    def press(self, now: int) -> None:
        self._since = now
        self._repeats = False
        self._presses.append(self.number)

    def held_event(self, now: int, ms: "tuple[int, int, int]") -> int:
        """What this key, which is down, has to say by now. `Keys.pace` chooses the `ms`."""
        first, repeat, held = ms
        wait = held if self.number > RIGHT else repeat if self._repeats else first
        if self._since is None or ticks_diff(now, self._since) < wait:
            return NONE
        if self.number > RIGHT:
            self._since = None
            return self.number | HELD
        # Counted from now, so that a slow frame is not followed by a burst of repeats.
        self._since = now
        self._repeats = True
        return self.number | REPEAT
