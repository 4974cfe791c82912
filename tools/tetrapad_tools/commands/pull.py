"""Copy a console's games and pictures into a folder, and its scores, play counts and club table as CSV.

Nothing is removed from the console, and no file in the folder is overwritten.
"""

import argparse
import sys
from pathlib import Path

from tetrapad_tools import boards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("records"), metavar="DIR", help="(default: %(default)s)")
    parser.add_argument("--board", default=boards.DEFAULT, metavar="NAME", help="(default: %(default)s)")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--port", help="the serial port (default: look for it)")
    where.add_argument("--sim", action="store_true", help="copy from the simulator's own saves instead of a board")
    where.add_argument("--data", type=Path, metavar="DIR", help="copy from this folder of the simulator's saves")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.device import ports, pull
    from tetrapad_tools.device.targets import TARGETS
    from tetrapad_tools.user_folder import saves_folder

    if args.sim or args.data:
        files = pull.from_folder(args.data or saves_folder(), _warn)
    else:
        target = TARGETS[boards.load(args.board).CHIP]
        files = pull.from_board(args.port or ports.find_one(target), target, _warn)
    files = pull.for_the_computer(files, _warn)
    written = pull.keep(files, args.out)
    for path in written:
        print(path)
    print(
        f"Copied {len(written)} of {len(files)} files" + "; the rest were already there" * (len(written) < len(files))
    )
    return 0


def _warn(warning: str) -> None:
    print(f"tetrapad: {warning}", file=sys.stderr)
