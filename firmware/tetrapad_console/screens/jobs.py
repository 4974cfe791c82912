"""Long jobs are generators, of which a screen runs a little between key polls."""

from tetrapad_console.hal.clock import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeVar

    Answer = TypeVar("Answer")

_SLICE_MS = 16
_MOST_SLICES = 40  # a tick, where the clock is too slow to end it


def work(slices: "Iterator[Answer | None]") -> "Answer | None":
    """Do a few milliseconds of a sliced job, and return its answer once it has one."""
    start = ticks_ms()
    for _ in range(_MOST_SLICES):
        answer = next(slices)
        if answer is not None or ticks_diff(ticks_ms(), start) >= _SLICE_MS:
            return answer
    return None
