"""The host's end of the emulated Pico's USB serial port."""

from rp2040py.peripherals.usb import INTE, INTR_DEV_SOF, SOF_RD, RPUSBController
from rp2040py.rp2040 import RP2040
from rp2040py.usb.cdc import ENDPOINT_ZERO, USBCDC

USB_PERIPHERAL = 0x50110
FRAME_NANOS = 1e6


class UsbSerial:
    """Answers the chip's reads only when there is something to say, as a real host does.

    rp2040py answers each at once with an empty packet, and serving those slows bytecode threefold.
    """

    def __init__(self, mcu: RP2040) -> None:
        self.received = bytearray()
        self._unsent = bytearray()
        self._open_read: tuple[int, int] | None = None
        self._usb = mcu.usb_ctrl = mcu.peripherals[USB_PERIPHERAL] = _FramedController(mcu)
        USBCDC(self._usb).on_serial_data = self.received.extend
        self._control_read = self._usb.on_endpoint_read
        self._usb.on_endpoint_read = self._on_read

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._answer()

    def _on_read(self, endpoint: int, size: int) -> None:
        if endpoint != ENDPOINT_ZERO:
            self._open_read = endpoint, size
            self._answer()
        elif self._control_read:
            self._control_read(endpoint, size)

    def _answer(self) -> None:
        if self._open_read and self._unsent:
            endpoint, size = self._open_read
            self._open_read = None
            self._usb.endpoint_read_done(endpoint, self._unsent[:size])
            del self._unsent[:size]


class _FramedController(RPUSBController):
    """Adds the start-of-frame interrupt. MicroPython counts these before it sends what it printed while starting."""

    def __init__(self, mcu: RP2040) -> None:
        super().__init__(mcu, "USB")
        self._next_frame = mcu.clock.create_alarm(self._start_frame)

    def read_uint32(self, offset: int) -> int:
        if offset == SOF_RD:
            self._int_raw &= ~INTR_DEV_SOF
            self.check_interrupts()
        return super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        super().write_uint32(offset, value)
        if offset == INTE and value & INTR_DEV_SOF:
            self._next_frame.schedule(FRAME_NANOS)

    def _start_frame(self) -> None:
        if self._int_enable & INTR_DEV_SOF:
            self._int_raw |= INTR_DEV_SOF
            self.check_interrupts()
            self._next_frame.schedule(FRAME_NANOS)
