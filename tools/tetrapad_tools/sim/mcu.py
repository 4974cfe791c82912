"""The state of a pretend microcontroller: its clocks and its pins. The fake `machine` and `time` work on this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar

from tetrapad_tools.chips import CHIPS

NEWEST = (1, 25)
USB_HZ = 48_000_000
SUPPLY_VOLTS = 3.3
FALLING = 4
RISING = 8
UART_BUFFER = 256
UART_FIFO = 32


@dataclass
class Pad:
    """One pin: how the firmware has set it up, and what the world outside does to it."""

    function: str | None = None  # "in", "out", "spi", "pwm", "adc" or "uart"
    output: int = 0
    pull_up: bool = False
    duty: int = 0
    handler: Callable[[], object] | None = None
    trigger: int = 0
    volts: float | None = None  # None while nothing outside drives the pin
    on_change: Callable[[], None] = lambda: None  # tells whatever is wired to the pin

    def driven(self) -> int | None:
        """The level that the chip puts on the wire, if it puts one."""
        return self.output if self.function == "out" else None

    def level(self) -> int:
        if self.function == "out":
            return self.output
        if self.function != "in":
            return 0
        return int(self.pull_up if self.volts is None else self.volts > SUPPLY_VOLTS / 2)


@dataclass(frozen=True)
class Bus:
    """How an SPI bus is set up."""

    sck: int
    mosi: int
    mode: int
    hz: int


class Mcu:
    """`version` is the MicroPython release to imitate."""

    current: ClassVar["Mcu"]  # the one that `machine` and `time` stand for at the moment

    def __init__(self, chip: str, version: tuple[int, int] = NEWEST, start_ms: int = 0) -> None:
        self.chip = CHIPS[chip]
        self.version = version
        self.now = start_ms  # never wraps, unlike the ticks that the firmware sees
        self.clock_reads = 0
        self.restart_at: int | None = None  # when the watchdog would bite, if it is running
        self.hz = self.chip.hz
        self.peripheral_hz = USB_HZ if version >= (1, 24) else self.hz
        self.pads = {number: Pad() for number in self.chip.pins}
        self.pwm_hz: dict[int, int] = {}  # by timer
        self.buses: dict[int, Bus] = {}
        self.on_spi: Callable[[Bus, bytes], None] = lambda bus, data: None
        self.on_floating_clock: Callable[[], None] = lambda: None
        self.on_uart: Callable[[bytes], None] = lambda data: None
        self.uart_heard: bytearray | None = None  # None while no UART is open
        self._uart_room = UART_FIFO  # while the chip is stalled
        self._latched: set[int] | None = None
        self.select()

    def select(self) -> None:
        Mcu.current = self

    def advance(self, ms: int) -> None:
        self.now += ms
        self.clock_reads = 0

    def drive(self, pin: int, volts: float | None) -> None:
        """Put a voltage on a pin from outside, or let go of it."""
        pad = self.pads[pin]
        before = pad.level()
        pad.volts = volts
        if pad.level() != before and pad.trigger & (FALLING if before else RISING):
            self._interrupt(pin)

    def hear(self, data: bytes) -> None:
        """Bytes arrive at the UART. Those that it has no room for are lost."""
        if self.uart_heard is not None:
            if self._latched is not None:
                data = data[: self._uart_room]
                self._uart_room -= len(data)
            self.uart_heard += data[: UART_BUFFER - len(self.uart_heard)]

    @contextmanager
    def stalled(self) -> Iterator[None]:
        """As in a flash write: each pin remembers that it had an edge, and its handler runs once, afterwards."""
        latched = self._latched = set()
        self._uart_room = UART_FIFO
        try:
            yield
        finally:
            self._latched = None
        for pin in sorted(latched):
            self._interrupt(pin)

    def _interrupt(self, pin: int) -> None:
        if self._latched is not None:
            self._latched.add(pin)
        elif handler := self.pads[pin].handler:
            self.select()
            handler()
