"""A bare Pico or Pico W on rp2040py. It runs only when asked, and on its own clock, so every run repeats."""

import ast
import posixpath
import struct
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from littlefs import LittleFS, UserContext
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.memory_map import FLASH_START_ADDRESS
from rp2040py.rp2040 import RP2040
from rp2040py.simulator import Simulator
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from tetrapad_tools.device.manifest import Files
from tetrapad_tools.device.usb_serial import UsbSerial

NANOS_PER_MS = 1e6
INTERRUPT, ENTER_RAW_REPL, END = b"\x03", b"\x01", b"\x04"
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
INTERRUPT_TRIES = 20
INTERRUPT_WAIT_MS = 100
BLOCK = 4096
ERASED = b"\xff"
# The Pico SDK's "binary info": the mark before the bounds of its table, and the type and tag of the disk's entry.
INFO_MARK = struct.pack("<I", 0x7188EBF2)
DISK_ENTRY = struct.pack("<H2s", 7, b"MP")


class EmulatorError(Exception):
    """The emulated program failed, or did not do in time what was waited for."""


class Pico:
    """Powers on with the firmware `uf2`, and `files` in its file system."""

    def __init__(self, uf2: Path, files: Files) -> None:
        self.mcu = RP2040()
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        self.mcu.load_bootrom(BOOTROM_B1)
        load_uf2(uf2, self.mcu)
        self._disk = _find_disk(self.mcu)
        self.insert(files)
        self.mcu.core.pc = FLASH_START_ADDRESS
        self.usb = UsbSerial(self.mcu)
        self._simulator = Simulator(rp2040=self.mcu)
        self._deadline = self.mcu.clock.create_alarm(self._simulator.stop)
        self._in_raw_repl = False
        self._output_start = 0
        self._drop_unused_hardware()
        for uart in self.mcu.uart:
            vars(uart)["check_interrupts"] = partial(_interrupt_on_receiving, uart)

    @property
    def now(self) -> float:
        """Milliseconds since power-on."""
        return self.mcu.clock.nanos / NANOS_PER_MS

    @property
    def serial(self) -> str:
        """All that the chip has printed."""
        return _text(self.usb.received)

    def files(self) -> dict[str, bytes]:
        """What the file system would hold if the power failed now."""
        system = _file_system(bytearray(self.mcu.flash[self._disk]))
        system.mount()
        files = {}
        for folder, _, names in system.walk("/"):
            for name in names:
                path = posixpath.join(folder, name)
                with system.open(path, "rb") as file:
                    files[path.lstrip("/")] = file.read()
        return files

    def insert(self, files: Files) -> None:
        """Replaces the whole file system, behind the firmware's back."""
        image = bytearray(ERASED * (self._disk.stop - self._disk.start))
        system = _file_system(image)
        system.format()
        system.mount()
        for path, data in files.items():
            system.makedirs(posixpath.dirname(path), exist_ok=True)
            with system.open(path, "wb") as file:
                file.write(data)
        system.unmount()
        self.mcu.flash[self._disk] = image

    def ask(self, statements: str, expression: str) -> Any:
        """As `Remote.ask`."""
        return ast.literal_eval(self.exec(f"{statements}\nprint(repr(({expression})))"))

    def run(self, ms: float) -> None:
        self._deadline.schedule(ms * NANOS_PER_MS)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def run_until(self, done: Callable[[], bool], limit_ms: float = 10_000) -> None:
        """Runs until `done()`, which is asked every millisecond."""
        if not self._wait(done, limit_ms):
            raise EmulatorError(f"still waiting after {limit_ms:g} ms. The serial port said:\n{self.serial}")

    def exec(self, code: str, limit_ms: float = 60_000) -> str:
        """Stops the running program, runs `code` among its globals, and returns what that printed."""
        self.start(code)
        return self.finish(limit_ms)

    def start(self, code: str) -> None:
        """As `exec`, but returns as soon as the code is running."""
        self._enter_raw_repl()
        start = self._output_start = len(self.usb.received)
        self.usb.write(code.encode() + b"\n" + END)
        self._in_raw_repl = False  # in case the code never ends
        self.run_until(lambda: self.usb.received.startswith(b"OK", start))

    def finish(self, limit_ms: float = 60_000) -> str:
        """Waits for the code that was started to end, and returns what it printed."""
        start = self._output_start
        self.run_until(lambda: self.usb.received.endswith(END + b">", start), limit_ms)
        self._in_raw_repl = True
        output, error, _ = self.usb.received[start:].removeprefix(b"OK").rsplit(END, 2)
        if error:
            raise EmulatorError(_text(output + error))
        return _text(output)

    def _enter_raw_repl(self) -> None:
        if self._in_raw_repl:
            return
        start = len(self.usb.received)
        # A Ctrl-C that arrives while the chip is still starting is lost.
        for _ in range(INTERRUPT_TRIES):
            self.usb.write(INTERRUPT + ENTER_RAW_REPL)
            if self._wait(lambda: self.usb.received.endswith(RAW_BANNER, start), INTERRUPT_WAIT_MS):
                self.run(INTERRUPT_WAIT_MS / 10)  # earlier tries may each still print a banner
                return
        raise EmulatorError(f"Ctrl-C does not stop the program. The serial port said:\n{self.serial}")

    def _wait(self, done: Callable[[], bool], limit_ms: float) -> bool:
        end = self.now + limit_ms
        while not done():
            if self.now >= end:
                return False
            self.run(1)
        return True

    def _drop_unused_hardware(self) -> None:
        """Saves the host from looking at PIO after every instruction, and from following each PWM edge."""
        self.mcu.pio = []
        for channel in self.mcu.pwm.channels:
            for alarm in (channel.alarm_a, channel.alarm_b, channel.alarm_bottom):
                alarm.enable = False


def _interrupt_on_receiving(uart: Any) -> None:
    """rp2040py's UART asks for more to send even once that is cleared, so MicroPython would never leave its handler.

    It sends each byte at once, and so has no need to ask.
    """
    uart.rp2040.set_interrupt(uart.irq, bool(uart._interrupt_status & uart._interrupt_mask))


def _find_disk(mcu: RP2040) -> slice:
    """The part of the flash that the firmware says is its file system: 352 blocks on a Pico, 212 on a Pico W."""
    flash = bytes(mcu.flash)
    first, end = struct.unpack_from("<2I", flash, flash.index(INFO_MARK) + len(INFO_MARK))
    for pointer in range(first, end, 4):
        entry = mcu.read_uint32(pointer) - FLASH_START_ADDRESS
        if flash.startswith(DISK_ENTRY, entry):
            _, _, address, size = struct.unpack_from("<4I", flash, entry)
            return slice(address - FLASH_START_ADDRESS, address - FLASH_START_ADDRESS + size)
    raise EmulatorError("the firmware has no MicroPython file system")


def _file_system(image: bytearray) -> LittleFS:
    return LittleFS(
        context=UserContext(buffer=image),
        mount=False,
        block_size=BLOCK,
        block_count=len(image) // BLOCK,
        read_size=32,
        prog_size=256,
        cache_size=1024,  # as MicroPython's, since it decides which small files are stored inside their folder
    )


def _text(data: bytes | bytearray) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")
