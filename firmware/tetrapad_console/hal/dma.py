"""Sends pixels in the background on an RP2040, so that drawing the next strip overlaps sending this one."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DATA_REGISTERS = (0x4003C008, 0x40040008)  # SSPDR, by bus
_REQUESTS = (16, 18)  # DREQ_SPI0_TX and DREQ_SPI1_TX


def channel_for(bus: int) -> "Any":
    """A DMA channel that feeds an SPI bus a byte at a time, or None on any other chip."""
    if "RP2040" not in getattr(sys.implementation, "_machine", ""):
        return None
    channel = __import__("_rp2").DMA()  # `rp2` adds a PIO assembler, and takes 2 KB for it
    control = channel.pack_ctrl(size=0, inc_write=False, treq_sel=_REQUESTS[bus])
    channel.config(write=_DATA_REGISTERS[bus], ctrl=control)
    return channel
