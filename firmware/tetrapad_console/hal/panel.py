"""The ST7789 panel. Open a window, then write its pixels: RGB565, high byte first, row by row."""

from struct import pack_into

from machine import PWM, Pin

from tetrapad_console.hal.clock import sleep_ms, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import Any

NOP = b"\x00"
SWRESET = b"\x01"
SLPIN = b"\x10"
SLPOUT = b"\x11"
INVOFF = b"\x20"
INVON = b"\x21"
DISPON = b"\x29"
CASET = b"\x2a"
RASET = b"\x2b"
RAMWR = b"\x2c"
MADCTL = b"\x36"
COLMOD = b"\x3a"
RGB565 = b"\x55"

RESET_MS = 120  # a panel that was awake takes this long to reset, and none accepts SLPOUT sooner
WAKE_MS = 5  # after SLPOUT, for its supplies and clock to settle
BACKLIGHT_HZ = 1000
# When DMA ends, nine bytes may still be on their way out. From this rate up they are gone before Python can move DC.
_OVERLAP_HZ = 20_000_000


class Panel:
    def __init__(self, board: "Any", meanwhile: "Callable[[], None] | None" = None, lit: int = 0) -> None:
        """`meanwhile` is something to get on with while the panel resets.

        After a soft reset the panel still has its picture, and `lit` is the brightness to go on showing it at.
        """
        from tetrapad_console.hal.set_up import dma_channel, open_bus

        self.width: int = board.WIDTH
        self.height: int = board.HEIGHT
        self.asleep = False
        self._span = bytearray(4)
        self.percent = lit
        self.board = board
        self._views: dict[int, memoryview] = {}  # by length; kept, because cutting a new one allocates

        self._bus = open_bus(board)
        self._hz: int = board.SPI_HZ
        # The bus's own method, so that pixels pass through no Python on their way out.
        self.write = self._bus.write
        self._dma = dma_channel(board.SPI_ID)
        self.overlaps = self._dma is not None
        # Only now the other pins: before MicroPython 1.25, rp2 ignores miso=None and claims a pin that may be DC.
        self._light = (
            None if board.BACKLIGHT is None else PWM(Pin(board.BACKLIGHT), freq=BACKLIGHT_HZ, duty_u16=_duty(lit))
        )
        self._cs = _not_wired if board.CS is None else Pin(board.CS, Pin.OUT, value=1)
        self._dc = Pin(board.DC, Pin.OUT, value=0)

        # A panel without CS is always reset, since nothing else restarts its count of bits. Its memory is kept.
        resets = not lit or board.CS is None
        if resets:
            self._reset(board.RST)
        elif board.RST is not None:
            Pin(board.RST, Pin.OUT, value=1)  # in case the power failed after all
        start = ticks_ms()
        if meanwhile:
            meanwhile()
        if resets:
            sleep_ms(max(RESET_MS + 1 - ticks_diff(ticks_ms(), start), 0))
        self.orient(board.MADCTL, board.INVERT, board.OFFSET)

    def orient(self, madctl: int, invert: bool, offset: "tuple[int, int]") -> None:
        """All the settings are sent each time, since a bus that was too fast may have garbled them before."""
        self._command(SLPOUT)
        sleep_ms(WAKE_MS)
        self._command(COLMOD, RGB565)
        self._left, self._top = offset
        self._columns = self._rows = -1
        self._command(MADCTL, bytes((madctl,)))
        self._command(INVON if invert else INVOFF)
        self._command(DISPON)

    def slow_down(self, hz: int) -> None:
        """Follow this with `orient`. An ESP32 lets go of the clock wire meanwhile, which may pass for a bit."""
        if hz == self._hz:
            return
        self._finish()
        self._cs(1)
        self._hz = hz
        self._bus.init(baudrate=hz)
        if self.board.CS is None:
            self._reset(self.board.RST)
            sleep_ms(RESET_MS)

    def send(self, strip: "array[int]", count: int) -> None:
        """Write the first pixels of a strip. If the panel `overlaps`, two strips must take turns; if not, use one."""
        if self._dma:
            self._finish()
            self._dma.config(read=strip, count=2 * count, trigger=True)
        else:
            if count not in self._views:
                self._views[count] = memoryview(strip)[:count]
            self.write(self._views[count])

    def forget_views(self) -> None:
        self._views.clear()

    def _finish(self) -> None:
        while self._dma and self._dma.active():
            pass
        if self._dma and self._hz < _OVERLAP_HZ:
            self.write(b"")  # returns once the bus is idle

    def window(self, x: int, y: int, width: int, height: int) -> None:
        """Send the pixels written from now on to this rectangle."""
        write, dc, span = self.write, self._dc, self._span
        self._finish()
        self._cs(1)  # restarts the panel's bit count, so that noise on the clock wire spoils one window at most
        self._cs(0)
        # The panel remembers its columns and rows, and the next strip or tile often shares one or the other.
        columns = x << 16 | width
        if columns != self._columns:
            self._columns = columns
            x += self._left
            pack_into(">HH", span, 0, x, x + width - 1)
            dc(0)
            write(CASET)
            dc(1)
            write(span)
        rows = y << 16 | height
        if rows != self._rows:
            self._rows = rows
            y += self._top
            pack_into(">HH", span, 0, y, y + height - 1)
            dc(0)
            write(RASET)
            dc(1)
            write(span)
        dc(0)
        write(RAMWR)
        dc(1)

    def backlight(self, percent: int) -> None:
        """Set the brightness. It starts at 0, which hides the noise in the panel's memory until the first frame."""
        percent = max(0, min(percent, 100))
        if percent == self.percent:
            return
        self.percent = percent
        if self.asleep != (percent == 0):
            # The panel keeps its picture. The chip stays awake, since `lightsleep` upsets rp2's USB and timers.
            self.asleep = percent == 0
            self._command(SLPIN if self.asleep else SLPOUT)
            sleep_ms(RESET_MS if self.asleep else WAKE_MS)
        if self._light:
            self._light.duty_u16(_duty(percent))

    def hold_light(self) -> None:
        """A soft reset stops PWM but leaves plain outputs alone. A dim light goes off, which is better than a flash."""
        self._finish()
        if self._light:
            self._light.deinit()
            Pin(self.board.BACKLIGHT, Pin.OUT, value=self.percent > 50)

    def _reset(self, pin: "int | None") -> None:
        # The clock wire may not rest at its mode's level until a byte has gone out. A panel without CS would count
        # that change as a bit, so get it over with before the reset.
        self.write(NOP)
        if pin is None:
            self._command(SWRESET)
        else:
            reset = Pin(pin, Pin.OUT, value=0)
            sleep_ms(1)
            reset(1)

    def _command(self, command: bytes, data: bytes = b"") -> None:
        self._finish()
        self._cs(0)
        self._dc(0)
        self.write(command)
        if data:
            self._dc(1)
            self.write(data)
        self._cs(1)


def _duty(percent: int) -> int:
    """Squared, because the eye notices a step in dim light more than the same step in bright light."""
    return percent * percent * 0xFFFF // 10_000


def _not_wired(level: int) -> None:
    """Stands in for the CS pin of a module that has none."""
