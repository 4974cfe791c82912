"""The hardware: the only part of the console that knows about pins and clocks."""

import os

import machine

from tetrapad_console.hal.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MENDS = "wiring.json"  # what the test card has corrected in the board file


class Hardware:
    """Everything that a board file describes, set up and ready."""

    def __init__(self, board: "Any", folder: str = "/saves") -> None:
        _refuse_doubled_pins(board)
        self.board = board
        # The panel comes first: SPI() may claim its default MISO pin, and whatever is set up later takes it back.
        self.panel = Panel(board, lambda: self._set_up_the_rest(folder))
        self._watchdog: Any = None
        if self.storage.has(MENDS):
            from tetrapad_console.hal.mends import Mends

            Mends(self).apply()

    def _set_up_the_rest(self, folder: str) -> None:
        """Loading these takes about as long as the panel takes to reset."""
        from tetrapad_console.hal.buzzer import Buzzer
        from tetrapad_console.hal.keys import Keys
        from tetrapad_console.hal.storage import Storage

        self.keys = Keys(self.board)
        self.buzzer = Buzzer(self.board.BUZZER)
        self.storage = Storage(folder)

    def tick(self) -> None:
        self.buzzer.tick()
        if self._watchdog:
            self._watchdog.feed()

    def watch(self, on: bool) -> None:
        """Have the chip restart if `tick` is not called for some seconds, or call that off."""
        if on or self._watchdog:
            from tetrapad_console.hal import watchdog

            self._watchdog = watchdog.start() if on else None
            if not on:
                watchdog.stop(self.board.CHIP)

    def restart(self) -> None:
        """Start main.py again, with an empty heap. The USB port stays connected."""
        machine.soft_reset()

    def seed(self) -> int:
        """Thirty random bits, the most that MicroPython holds without allocating."""
        return int.from_bytes(os.urandom(4), "big") >> 2


def _refuse_doubled_pins(board: "Any") -> None:
    """The tools check more, but a board file may have been edited on the board."""
    jobs = [(job, getattr(board, job)) for job in ("SCK", "MOSI", "CS", "DC", "RST", "BACKLIGHT", "BUZZER")]
    taken: dict[int, str] = {}
    for job, pin in jobs + list(board.KEYS.items()) + [("STICK", pin) for pin in board.STICK or ()]:
        if pin is not None and pin in taken:
            raise ValueError(f"the board file uses pin {pin} for both {taken[pin]} and {job}")
        taken[pin] = job
