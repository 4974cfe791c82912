"""The charge of a one-cell lithium battery, judged by its voltage."""

from machine import ADC, Pin

_FLAT_MV = 3300
_FULL_MV = 4100
_SAMPLES = 8


def percent(pin: int, divided_by: int) -> int:
    attenuates = hasattr(ADC, "ATTN_11DB")
    adc = ADC(Pin(pin), atten=ADC.ATTN_11DB) if attenuates else ADC(Pin(pin))
    reading = sum(adc.read_u16() for _ in range(_SAMPLES)) // _SAMPLES
    millivolts = reading * (3100 if attenuates else 3300) // 0xFFFF * divided_by
    return max(0, min(100 * (millivolts - _FLAT_MV) // (_FULL_MV - _FLAT_MV), 100))
