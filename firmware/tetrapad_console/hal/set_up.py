"""What is done once, at power-on. It is imported inside functions, so that it need not stay in memory."""

import sys

import machine
from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DATA_REGISTERS = (0x4003C008, 0x40040008)  # SSPDR, by bus
_REQUESTS = (16, 18)  # DREQ_SPI0_TX and DREQ_SPI1_TX


def refuse_doubled_pins(board: "Any") -> None:
    """The tools check more, but a board file may have been edited on the board."""
    jobs = [(job, getattr(board, job)) for job in ("SCK", "MOSI", "CS", "DC", "RST", "BACKLIGHT", "BUZZER")]
    jobs += [("LINK", pin) for pin in (getattr(board, "LINK", None) or ())[1:]]
    taken: dict[int, str] = {}
    for job, pin in jobs + list(board.KEYS.items()) + [("STICK", pin) for pin in board.STICK or ()]:
        if pin is not None and pin in taken:
            raise ValueError(f"the board file uses pin {pin} for both {taken[pin]} and {job}")
        taken[pin] = job


def open_bus(board: "Any") -> SPI:
    if board.CHIP.startswith("rp2"):
        _raise_peripheral_clock()
    return SPI(
        board.SPI_ID,
        baudrate=board.SPI_HZ,
        polarity=board.SPI_MODE >> 1,
        phase=board.SPI_MODE & 1,
        sck=Pin(board.SCK),
        mosi=Pin(board.MOSI),
        miso=None,
    )


def _raise_peripheral_clock() -> None:
    """From MicroPython 1.24, rp2 feeds its peripherals 48 MHz unless told otherwise, which caps SPI at 24 MHz."""
    hz = machine.freq()
    try:
        machine.freq(hz, hz)  # type: ignore[call-overload]  # the stubs lack the second argument
    except TypeError:
        return  # 1.23 takes no second argument, and has no such cap


def dma_channel(bus: int) -> "Any":
    """On an RP2040, a channel that feeds an SPI bus, so that drawing a strip overlaps sending the last. Else None."""
    if "RP2040" not in getattr(sys.implementation, "_machine", ""):
        return None
    channel = __import__("_rp2").DMA()  # `rp2` adds a PIO assembler, and takes 2 KB for it
    control = channel.pack_ctrl(size=0, inc_write=False, treq_sel=_REQUESTS[bus])
    channel.config(write=_DATA_REGISTERS[bus], ctrl=control)
    return channel
