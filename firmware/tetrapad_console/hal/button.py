"""A switch between a pin and ground."""

from machine import Pin

from tetrapad_console.hal.clock import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.hal.key import Key

BOUNCE_MS = 20


class Button:
    """A press is the first edge after the switch has rested open. Any other edge is a release, or bounce.

    Edges arrive by interrupt. The chip remembers one even while a flash write stalls it, so a tap still counts
    when the switch is open again by the time that we hear of it.
    """

    def __init__(self, pin: int, key: "Key") -> None:
        self._key = key
        self._pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self._last_edge = ticks_add(ticks_ms(), -BOUNCE_MS)
        self._pin.irq(self._edge, Pin.IRQ_FALLING | Pin.IRQ_RISING)
        key.down = not self._pin()

    def scan(self) -> None:
        """Catch up with an edge that was dropped: MicroPython's queue of interrupts holds only eight."""
        if self._pin() == self._key.down:
            self._edge(self._pin)

    def _edge(self, pin: Pin) -> None:
        now = ticks_ms()
        # After six days of rest the difference wraps, and is negative.
        bouncing = 0 <= ticks_diff(now, self._last_edge) < BOUNCE_MS
        self._last_edge = now
        if not bouncing and not self._key.down:
            self._key.press(now)
        self._key.down = not pin()
