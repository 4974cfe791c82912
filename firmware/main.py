"""Runs at power-on: builds the hardware from the board file and starts the console."""

import tetrapad_board
from tetrapad_console.console import Console
from tetrapad_console.hal import Hardware

Console(Hardware(tetrapad_board)).run()
