"""Makes rp2040py's SPI take the time that it takes on a wire, and moves DMA transfers over it in bulk.

Left alone, the emulator sends a byte in no emulated time and a great deal of the host's.
"""

from collections.abc import Callable

from rp2040py.memory_map import RAM_START_ADDRESS
from rp2040py.peripherals import dma
from rp2040py.peripherals.spi import SSPDR
from rp2040py.rp2040 import RP2040

SPI_BASES = (0x4003C000, 0x40040000)
# By CLK_PERI_CTRL's AUXSRC field: the system clock, its PLL, the USB PLL and the crystal. The emulated core always
# runs at 125 MHz.
PERIPHERAL_CLOCKS = {0: 125e6, 1: 125e6, 2: 48e6, 4: 12e6}
# Memory is read a burst at a time, so a buffer that is redrawn while it is being sent tears here as on a panel.
BURST = 512
# Two looks at a channel within this time can only be a loop that does nothing else.
SPIN_NANOS = 100


class SpiWire:
    """Calls `receive(data, nanos)` as bytes finish leaving one SPI block, with the time that they took."""

    def __init__(self, mcu: RP2040, bus: int, receive: Callable[[bytes, float], None]) -> None:
        self.spi = mcu.spi[bus]
        self.data_register = SPI_BASES[bus] + SSPDR
        self._mcu = mcu
        self._receive = receive
        self._sent = mcu.clock.create_alarm(self._finish)
        self._in_flight: tuple[bytes, float, Callable[[], None]] | None = None
        self._polled_at = 0.0
        self._core_parked = False
        self._channels = [_Channel(mcu, index, self) for index in range(len(mcu.dma.channels))]
        mcu.dma.channels[:] = self._channels
        self.spi.on_transmit = self._send_frame

    @property
    def hertz(self) -> float:
        """The bit rate, from the clock source and the dividers that the firmware chose."""
        self._mcu.clk_peri = int(PERIPHERAL_CLOCKS[self._mcu.clocks.peri_ctrl >> 5 & 7])
        return self.spi.clock_frequency

    @property
    def busy(self) -> bool:
        return self._in_flight is not None

    def send(self, data: bytes, then: Callable[[], None]) -> None:
        nanos = len(data) * 8e9 / self.hertz
        self._in_flight = data, nanos, then
        self._sent.schedule(nanos)

    def clock_in(self, frames: int) -> None:
        """Accounts for the zeros that came back during a burst: a DMA channel takes them, or the FIFO overflows."""
        for channel in self._channels:
            if channel.active and channel.treq == self.spi.dreq.rx:
                frames -= channel.advance(frames)
        for _ in range(min(frames, self.spi.rx_fifo.size + 1)):
            self.spi.complete_transmit(0)

    def note_poll(self) -> None:
        """Puts a core that only waits for a transfer to sleep until the wire has news, so that the clock can jump."""
        now = self._mcu.clock.nanos
        if self.busy and now - self._polled_at < SPIN_NANOS:
            self._core_parked = self._mcu.core.waiting = True
        self._polled_at = now

    def _send_frame(self, value: int) -> None:
        self.send(value.to_bytes((self.spi.data_bits + 7) // 8, "big"), lambda: self.spi.complete_transmit(0))

    def _finish(self) -> None:
        assert self._in_flight
        data, nanos, then = self._in_flight
        self._in_flight = None
        if self._core_parked:
            self._core_parked = self._mcu.core.waiting = False
        self._receive(data, nanos)
        then()


class _Channel(dma.RPDMAChannel):
    """A DMA channel that sends bytes from RAM to the wire in bursts, and does all else as rp2040py does."""

    def __init__(self, mcu: RP2040, index: int, wire: SpiWire) -> None:
        self._wire = wire
        self._burst = 0
        super().__init__(mcu.dma, mcu, index)

    def schedule_transfer(self) -> None:
        if self._burst:
            return
        if self._wire.busy or not self._feeds_wire():
            super().schedule_transfer()
            return
        self._burst = min(self._trans_count, BURST)
        start = self._read_addr - RAM_START_ADDRESS
        self._wire.send(bytes(self.rp2040.sram[start : start + self._burst]), self._finish_burst)

    def read_uint32(self, offset: int) -> int:
        if offset in dma.CTRL_REGS and self.active:
            self._wire.note_poll()
        return super().read_uint32(offset)

    def advance(self, count: int) -> int:
        """Counts up to `count` transfers as done without making them, and returns how many that was."""
        count = min(count, self._trans_count)
        self._trans_count -= count - 1
        if self._ctrl & dma.INCR_READ:
            self._read_addr += count - 1
        # The last goes through rp2040py, which ends the transfer, raises the interrupt and starts a chained channel.
        move, self._transfer_fn = self._transfer_fn, lambda: None
        self.transfer()
        self._transfer_fn = move
        return count

    def _feeds_wire(self) -> bool:
        return (
            self._write_addr == self._wire.data_register
            and self._read_addr >= RAM_START_ADDRESS
            and bool(self._ctrl & dma.INCR_READ)
            and (self._data_size, self._ring_mask, self._wire.spi.data_bits) == (1, 0, 8)
        )

    def _finish_burst(self) -> None:
        count, self._burst = self._burst, 0
        self._wire.clock_in(count)
        if self.active:
            self.advance(count)
