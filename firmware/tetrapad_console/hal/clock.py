"""Time in milliseconds. Ticks wrap at 2**30, so compare them with `ticks_diff` and move them with `ticks_add`."""

from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

__all__ = ("sleep_ms", "ticks_add", "ticks_diff", "ticks_ms")
