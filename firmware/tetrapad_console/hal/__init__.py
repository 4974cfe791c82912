"""The hardware: the only part of the console that knows about pins and clocks."""

import os

from tetrapad_console.hal.buzzer import Buzzer
from tetrapad_console.hal.keys import Keys
from tetrapad_console.hal.panel import Panel
from tetrapad_console.hal.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Hardware:
    """Everything that a board file describes, set up and ready."""

    def __init__(self, board: "Any", folder: str = "/saves") -> None:
        # The panel comes first: SPI() may claim its default MISO pin, and whatever is set up later takes it back.
        self.panel = Panel(board)
        self.keys = Keys(board)
        self.buzzer = Buzzer(board.BUZZER)
        self.storage = Storage(folder)

    def seed(self) -> int:
        """Thirty random bits, the most that MicroPython holds without allocating."""
        return int.from_bytes(os.urandom(4), "big") >> 2
