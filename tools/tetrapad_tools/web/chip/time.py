"""MicroPython's `time`, with a clock that the page can move. Nothing waits, and a hidden page loses no time."""

import utime  # type: ignore[import-not-found]  # the built-in module, which this one hides
from utime import *  # noqa: F403

_ahead = 0


def ticks_ms() -> int:
    return int(utime.ticks_add(utime.ticks_ms(), _ahead))


def sleep_ms(ms: int) -> None:
    set_to(utime.ticks_add(ticks_ms(), ms))


def set_to(ticks: int) -> None:
    global _ahead  # noqa: PLW0603
    _ahead = utime.ticks_diff(ticks, utime.ticks_ms())
