"""The chip's watchdog. MicroPython offers no way to stop one, so each port needs a trick of its own."""

import sys

import machine

TIMEOUT_MS = 8000  # an RP2040 allows 8388

_RP2040_CONTROL = 0x40058000
_RP2350_CONTROL = 0x400D8000
_ENABLE = 1 << 30
_ELEVEN_DAYS_MS = 1_000_000_000


def start() -> "machine.WDT":
    return machine.WDT(timeout=TIMEOUT_MS)


def stop(chip: str) -> None:
    if chip.startswith("rp2"):
        # A Pico's board file also suits a Pico 2, so ask which this is.
        control = _RP2350_CONTROL if "RP2350" in getattr(sys.implementation, "_machine", "") else _RP2040_CONTROL
        machine.mem32[control] &= ~_ENABLE
    else:
        machine.WDT(timeout=_ELEVEN_DAYS_MS)  # an ESP32 takes a new timeout at any time
