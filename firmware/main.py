"""Runs at power-on: builds the hardware from the board file and starts the console."""

from tetrapad_console import memory

memory.collect_often(True)

import tetrapad_board  # noqa: E402
from tetrapad_console.console import Console  # noqa: E402
from tetrapad_console.hal import Hardware  # noqa: E402

console = Console(Hardware(tetrapad_board))
console.run()
