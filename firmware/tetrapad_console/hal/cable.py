"""The UART that leads to another console."""

import os

import machine
from machine import Pin

from tetrapad_console.hal.clock import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.hal import Hardware

BAUD = 115_200


def port_of(hardware: "Hardware") -> "Any":
    """The open UART. Each change of screen closes it, so no screen hears what was said to the one before."""
    if not hardware.port:
        bus, tx, rx = hardware.board.LINK
        Pin(rx, Pin.IN, Pin.PULL_UP)  # or with no cable it would pick up noise. The UART leaves the pull-up on
        hardware.port = machine.UART(bus, BAUD, tx=Pin(tx), rx=Pin(rx))
    return hardware.port


def fresh_name() -> bytes:
    """Three bytes for a `Wire`. The clock is stirred in, since an emulated chip's random numbers are all the same."""
    return ((int.from_bytes(os.urandom(3), "big") ^ ticks_ms()) & 0xFFFFFF).to_bytes(3, "big")
