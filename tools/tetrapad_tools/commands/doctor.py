"""Check a board's install, and show the test card on its screen.

Holding any key while the board starts shows the same card.
"""

import argparse

from tetrapad_tools import boards
from tetrapad_tools.errors import NO, CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", default=boards.DEFAULT, metavar="NAME", help="(default: %(default)s)")
    parser.add_argument("--port", help="the serial port (default: look for it)")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.device import doctor, ports
    from tetrapad_tools.device.targets import TARGETS

    target = TARGETS[boards.load(args.board).CHIP]
    if problem := doctor.examine(args.port or ports.find_one(target), target, print):
        raise CommandError(problem, NO)
    print("The test card is on the screen. Hold A there to mend what is wrong, and hold B to leave.")
    return 0
