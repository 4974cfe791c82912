"""MicroPython's `time`, on the pretend chip's clock."""

from tetrapad_tools.sim.mcu import Mcu

PERIOD = 1 << 30
# Time passes only when the simulator says so, except that a loop which watches the clock must come to an end.
READS_PER_MS = 200


def ticks_ms() -> int:
    mcu = Mcu.current
    mcu.clock_reads += 1
    if mcu.clock_reads > READS_PER_MS:
        mcu.advance(1)
    return mcu.now % PERIOD


def ticks_add(ticks: int, delta: int) -> int:
    if abs(delta) >= PERIOD // 2:
        raise OverflowError("ticks interval overflow")
    return (ticks + delta) % PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2


def sleep_ms(ms: int) -> None:
    if not isinstance(ms, int):
        raise TypeError(f"can't convert {type(ms).__name__} to int")
    Mcu.current.advance(max(ms, 0))
