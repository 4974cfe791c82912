"""One key, whatever works it: a press when it goes down, then repeats or one long press while it stays there."""

from tetrapad_console.events import HELD, NONE, REPEAT, RIGHT
from tetrapad_console.hal.clock import ticks_add, ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import deque

FIRST_REPEAT_MS = 220
REPEAT_MS = 70
HELD_MS = 400


class Key:
    def __init__(self, number: int, presses: "deque[int]") -> None:
        self.number = number
        self.down = False
        self._presses = presses
        self._repeats = number <= RIGHT
        self._due: int | None = None  # when the next REPEAT or HELD is sent, if the key is still down

    def press(self, now: int) -> None:
        self._due = ticks_add(now, FIRST_REPEAT_MS if self._repeats else HELD_MS)
        self._presses.append(self.number)

    def held_event(self, now: int) -> int:
        """What this key, which is down, has to say by now."""
        if self._due is None or ticks_diff(now, self._due) < 0:
            return NONE
        if self._repeats:
            # Counted from now, so that a slow frame is not followed by a burst of repeats.
            self._due = ticks_add(now, REPEAT_MS)
            return self.number | REPEAT
        self._due = None
        return self.number | HELD
