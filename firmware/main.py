"""Runs at power-on: builds the hardware from the board file and starts the console."""

import gc

# Collect early and often. Otherwise what lasts gets scattered through the whole heap, and no large block is left.
gc.threshold(32 * 1024)

import tetrapad_board  # noqa: E402
from tetrapad_console.console import Console  # noqa: E402
from tetrapad_console.hal import Hardware  # noqa: E402

console = Console(Hardware(tetrapad_board))
console.run()
