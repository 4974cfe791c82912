"""The hardware: the only part of the console that knows about pins and clocks."""

import json
import os

import machine

from tetrapad_console.hal.panel import Panel
from tetrapad_console.hal.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CALIBRATION = "wiring.json"  # what the test card has corrected in the board file
RESTART = "restart.json"  # there only from just before a soft reset until just after it


class Hardware:
    """Everything that a board file describes, set up and ready."""

    port: "Any" = None  # the UART to another console, while `cable.py` has it open

    def __init__(self, board: "Any", folder: str = "/saves") -> None:
        from tetrapad_console.hal.set_up import refuse_doubled_pins

        refuse_doubled_pins(board)
        self.board = board
        self.storage = Storage(folder)
        before = self._take_note()
        self.storage.damaged += before.get("damaged", [])
        self.note = before.get("note")  # what was given to `leave_note`, if this is the start that followed
        # The panel comes first: SPI() may claim its default MISO pin, and whatever is set up later takes it back.
        self.panel = Panel(board, self._set_up_the_rest, before.get("light", 0))
        self._watchdog: Any = None
        if self.storage.has(CALIBRATION):
            from tetrapad_console.hal.calibration import Calibration

            Calibration(self).apply()

    def _set_up_the_rest(self) -> None:
        """Loading these takes about as long as the panel takes to reset."""
        from tetrapad_console.hal.buzzer import Buzzer
        from tetrapad_console.hal.keys import Keys

        self.keys = Keys(self.board)
        self.buzzer = Buzzer(self.board.BUZZER)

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

    def hang_up(self) -> None:
        if self.port:
            self.port.deinit()
            self.port = None

    def leave_note(self, note: "Any") -> bool:
        """Keep something for the start after `restart`, which then leaves the picture on. Returns whether it could."""
        before = {"version": 1, "note": note, "light": self.panel.percent, "damaged": self.storage.damaged}
        try:
            self.storage.save(RESTART, json.dumps(before).encode())
        except (OSError, MemoryError):  # a full disk, or a game of thousands of moves
            return False
        return True

    def _take_note(self) -> "Any":
        data = self.storage.load(RESTART)
        if not data:
            return {}
        self.storage.remove(RESTART)
        before = json.loads(data)
        return before if before["version"] == 1 else {}

    def restart(self) -> None:
        """Start main.py again, with an empty heap. The USB port stays connected."""
        self.watch(False)  # Ctrl-C may come before there is anyone to call it off
        self.hang_up()  # or its interrupt could write into the new heap
        self.buzzer.play(b"")
        self.panel.hold_light()
        machine.soft_reset()

    def seed(self) -> int:
        """Thirty random bits, the most that MicroPython holds without allocating."""
        return int.from_bytes(os.urandom(4), "big") >> 2
