"""Runs at power-on: builds the hardware from the board file and starts the console."""

import sys

# MicroPython searches the disk for these built-in modules at every import, unless they are in `sys.modules`.
path, sys.path = sys.path, []
for name in ("array", "binascii", "collections", "errno", "io", "json", "machine", "os", "struct", "time"):
    sys.modules[name] = __import__(name)
sys.path = [".frozen"] + path  # a firmware with our modules built in must not take our folders of data for them

try:
    import tetrapad_board
    from tetrapad_console.console import Console
    from tetrapad_console.hal import Hardware

    console = Console(Hardware(tetrapad_board))
except (ImportError, RuntimeError, ValueError) as error:  # a file is missing, damaged, or for another MicroPython
    sys.print_exception(error)
    import tetrapad_incomplete  # noqa: F401 - never returns
console.run()
