"""An analogue stick, read as four direction keys. A low voltage is left or up."""

from machine import ADC, Pin

from tetrapad_console.events import DOWN, LEFT, RIGHT, UP
from tetrapad_console.hal.clock import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.hal.key import Key

# The centre is not measured, since a thumb may be on the stick. Instead the dead zone is wider than a stick drifts.
MIDDLE_MV = 1650
# From the middle. The gap between these keeps a trembling thumb from pressing twice.
PUSHED_MV = 800
RELEASED_MV = 550


class Axis:
    def __init__(self, pin: int, chip: str, low: "Key", high: "Key") -> None:
        # An ESP32 may read only up to 0.95 V unless it is told to attenuate, and a centred stick gives 1.65 V.
        self._adc = ADC(Pin(pin), atten=ADC.ATTN_11DB) if hasattr(ADC, "ATTN_11DB") else ADC(Pin(pin))
        self._full_mv = 3300 if chip.startswith("rp2") else 2500 if chip == "esp32c3" else 3100
        self._low = low
        self._high = high
        self.sign = 1

    def tilt(self) -> int:
        """In millivolts."""
        return self.sign * (self._adc.read_u16() * self._full_mv // 0xFFFF - MIDDLE_MV)

    def key(self, tilt: int) -> "Key":
        return self._low if tilt < 0 else self._high


class Stick:
    def __init__(self, board: "Any", keys: "dict[int, Key]") -> None:
        self._x = Axis(board.STICK[0], board.CHIP, keys[LEFT], keys[RIGHT])
        self._y = Axis(board.STICK[1], board.CHIP, keys[UP], keys[DOWN])
        self._held: Key | None = None
        self._hold(self._direction())

    def reverse(self, x: bool, y: bool) -> None:
        self._x.sign, self._y.sign = -1 if x else 1, -1 if y else 1
        self._hold(self._direction())  # a thumb that is still pushing has not pressed the opposite key

    def tilts(self) -> "tuple[int, int]":
        """How far it leans right and down, in percent, to the nearest five."""
        return round(self._x.tilt() * 20 / MIDDLE_MV) * 5, round(self._y.tilt() * 20 / MIDDLE_MV) * 5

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
        if (across.down and abs(x) > RELEASED_MV) or (along.down and abs(y) > RELEASED_MV):
            return self._held
        if max(abs(x), abs(y)) < PUSHED_MV:
            return None
        return across if abs(x) > abs(y) else along

    def _hold(self, key: "Key | None") -> None:
        if self._held:
            self._held.down = False
        if key:
            key.down = True
        self._held = key
