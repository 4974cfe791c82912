"""The charge of a one-cell lithium battery, judged by its voltage."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# As in Pimoroni's own software for the PicoSystem.
_FLAT_MV = 2800
_FULL_MV = 4100
_SAMPLES = 8


def percent(board: "Any") -> int:
    from tetrapad_console.hal.set_up import open_adc

    pin, divided_by = board.BATTERY
    adc, full_mv = open_adc(pin, board.CHIP)
    reading = sum(adc.read_u16() for _ in range(_SAMPLES)) // _SAMPLES
    millivolts: int = reading * full_mv // 0xFFFF * divided_by
    return max(0, min(100 * (millivolts - _FLAT_MV) // (_FULL_MV - _FLAT_MV), 100))
