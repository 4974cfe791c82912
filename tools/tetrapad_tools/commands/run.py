"""Run a program of your own on a simulated board, as `mpremote run` does on a real one.

The program can import tetrapad_board, machine and time, as it would there.
"""

import argparse
import os
from contextlib import ExitStack
from pathlib import Path

from tetrapad_tools import boards

WAIT_MS = 1000  # before the keys, and again after them


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .py file")
    parser.add_argument(
        "--board", default=boards.DEFAULT, metavar="NAME", help="a board's name or file (default: %(default)s)"
    )
    parser.add_argument("--keys", default="", help='keys to press first, as in "a down hold:b wait:500"')
    parser.add_argument("--shot", type=Path, metavar="FILE.png", help="save a screenshot instead of opening a window")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.sim import Simulator
    from tetrapad_tools.sim.script import Script

    board = boards.load(args.board)
    with ExitStack() as stack:
        script = Script(args.file, board)
        stack.callback(script.stop)
        simulator = Simulator(board, make_console=lambda hardware: script)
        if args.shot or args.keys:
            simulator.type(f"wait:{WAIT_MS} {args.keys} wait:{WAIT_MS}")
        if args.shot:
            simulator.screenshot(args.shot)
            return 0
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        from tetrapad_tools.sim.desktop import desktop
        from tetrapad_tools.sim.window import Window

        stack.enter_context(desktop())
        Window(simulator).run()
    return 0
