"""Runs at power-on: builds the hardware from the board file and starts the console."""

import sys

sys.path.insert(0, ".frozen")  # a firmware with our modules built in must not take our folders of data for them

from tetrapad_console import memory

memory.collect_often(True)

import tetrapad_board  # noqa: E402
from tetrapad_console.console import Console  # noqa: E402
from tetrapad_console.hal import Hardware  # noqa: E402

console = Console(Hardware(tetrapad_board))
console.run()
