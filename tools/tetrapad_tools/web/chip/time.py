"""MicroPython's `time`, with a clock that the page can move. Nothing waits, and a covered board loses no time."""

import utime  # type: ignore[import-not-found]  # the built-in module, which this one hides
from utime import *  # noqa: F403

_ahead = 0
_stopped_at: "int | None" = None


def ticks_ms() -> int:
    return int(utime.ticks_add(utime.ticks_ms(), _ahead)) if _stopped_at is None else _stopped_at


def sleep_ms(ms: int) -> None:
    global _ahead  # noqa: PLW0603
    _ahead = utime.ticks_diff(utime.ticks_add(ticks_ms(), ms), utime.ticks_ms())


def stand_still(wanted: bool) -> None:
    """Stop the clock, or let it go on from where it stopped."""
    global _stopped_at  # noqa: PLW0603
    sleep_ms(0)
    _stopped_at = ticks_ms() if wanted else None
