"""Runs at power-on: builds the hardware from the board file and starts the console."""

import sys

# MicroPython searches the disk for these built-in modules at every import, unless they are in `sys.modules`.
path, sys.path = sys.path, []
for name in ("array", "binascii", "collections", "errno", "io", "json", "machine", "os", "struct", "time"):
    sys.modules[name] = __import__(name)
sys.path = [".frozen"] + path  # a firmware with our modules built in must not take our folders of data for them


def incomplete(error: Exception) -> None:
    sys.print_exception(error)
    import tetrapad_incomplete  # noqa: F401 - never returns


try:
    import tetrapad_board
    from tetrapad_console.console import Console
    from tetrapad_console.hal import Hardware
except (ImportError, RuntimeError, ValueError) as error:  # a file is missing, damaged, or for another MicroPython
    incomplete(error)
try:
    console = Console(Hardware(tetrapad_board))
except (ImportError, RuntimeError) as error:  # here a ValueError is a mistake in the board file, and says which
    incomplete(error)
console.run()
