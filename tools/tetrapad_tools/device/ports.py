"""Finds the serial ports of attached boards."""

import os
import string
from pathlib import Path

from serial.tools import list_ports

from tetrapad_tools.device.targets import TARGETS, Target
from tetrapad_tools.errors import CommandError

BOARD_VENDORS = frozenset().union(*(target.usb_vendors for target in TARGETS.values()))
BOOTSEL_LABELS = ("RPI-RP2", "RP2350")


def find(target: Target) -> list[str]:
    """The ports that may be this chip's. Failing that, any board's, so that the user is told what it is instead."""
    ports = sorted(list_ports.comports())
    for vendors in (target.usb_vendors, BOARD_VENDORS):
        if found := [port.device for port in ports if port.vid in vendors]:
            return found
    if in_bootsel():
        raise CommandError(bootsel_advice(target))
    raise CommandError(
        "no board found. Plug it in with a cable that carries data, or name its port with --port. "
        f"A new board first needs MicroPython, from {target.firmware_url}"
    )


def bootsel_advice(target: Target) -> str:
    return (
        "a board is in BOOTSEL mode. If it has MicroPython, plug it in again without holding a button. "
        f"If not, copy the .uf2 file from {target.firmware_url} to its drive. Then flash again"
    )


def in_bootsel() -> bool:
    """Whether a Pico is showing its bootloader's drive, which it does when it has no firmware."""
    if os.name == "nt":
        places = [Path(f"{letter}:/INFO_UF2.TXT") for letter in string.ascii_uppercase]
    else:
        places = [Path(drives, label) for drives in ("/dev/disk/by-label", "/Volumes") for label in BOOTSEL_LABELS]
    return any(map(os.path.exists, places))  # Path.exists raises for an empty card reader


def find_one(target: Target) -> str:
    only, *others = found = find(target)
    if others:
        raise CommandError(f"there are boards on {', '.join(found)}. Choose one with --port")
    return only
