"""An analogue stick, read as four direction keys. A low voltage is left or up."""

from machine import ADC, Pin

from tetrapad_console.events import DOWN, LEFT, RIGHT, UP
from tetrapad_console.hal.clock import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.hal.key import Key

# Readings run from 0 to 65535. The gap between PUSHED and RELEASED keeps a trembling thumb from pressing twice.
MIDDLE = 32768
PUSHED = 14000
RELEASED = 8000
MOST_DRIFT = 10000
CENTRE_SAMPLES = 8


class Axis:
    def __init__(self, pin: int, low: "Key", high: "Key") -> None:
        # An ESP32 may read only up to 0.95 V unless it is told to attenuate, and a centred stick gives 1.65 V.
        self._adc = ADC(Pin(pin), atten=ADC.ATTN_11DB) if hasattr(ADC, "ATTN_11DB") else ADC(Pin(pin))
        self._low = low
        self._high = high
        self.sign = 1
        centre = sum(self._adc.read_u16() for _ in range(CENTRE_SAMPLES)) // CENTRE_SAMPLES
        # Further out than any stick drifts, someone is pushing it.
        self.centre = centre if abs(centre - MIDDLE) <= MOST_DRIFT else MIDDLE

    def tilt(self) -> int:
        return self.sign * (self._adc.read_u16() - self.centre)

    def key(self, tilt: int) -> "Key":
        return self._low if tilt < 0 else self._high


class Stick:
    def __init__(self, pins: "tuple[int, int]", keys: "dict[int, Key]") -> None:
        self._x = Axis(pins[0], keys[LEFT], keys[RIGHT])
        self._y = Axis(pins[1], keys[UP], keys[DOWN])
        self._held: Key | None = None
        self._hold(self._direction())

    def reverse(self, x: bool, y: bool) -> None:
        self._x.sign, self._y.sign = -1 if x else 1, -1 if y else 1
        self._hold(self._direction())  # a thumb that is still pushing has not pressed the opposite key

    def centres(self) -> "tuple[int, int]":
        return self._x.centre, self._y.centre

    def centre_on(self, centres: "tuple[int, int]") -> None:
        self._x.centre, self._y.centre = centres
        self._hold(self._direction())

    def tilts(self) -> "tuple[int, int]":
        """How far it leans right and down, in percent, to the nearest five."""
        return round(self._x.tilt() * 20 / MIDDLE) * 5, round(self._y.tilt() * 20 / MIDDLE) * 5

    def scan(self) -> None:
        key = self._direction()
        if key is not self._held:
            self._hold(key)
            if key:
                key.press(ticks_ms())

    def _direction(self) -> "Key | None":
        """One direction at a time: the one that is held until it is let go, and then the stronger."""
        x, y = self._x.tilt(), self._y.tilt()
        across, along = self._x.key(x), self._y.key(y)
        if (across.down and abs(x) > RELEASED) or (along.down and abs(y) > RELEASED):
            return self._held
        if max(abs(x), abs(y)) < PUSHED:
            return None
        return across if abs(x) > abs(y) else along

    def _hold(self, key: "Key | None") -> None:
        if self._held:
            self._held.down = False
        if key:
            key.down = True
        self._held = key
