"""Draw how a board is wired, from its board file."""

import argparse
from pathlib import Path

from tetrapad_tools import boards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", required=True, metavar="NAME", help="a board's name, or a board file of your own")
    parser.add_argument("--out", type=Path, required=True, metavar="PICTURE", help="ends in .svg or .png")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.pictures import save_still, wiring

    save_still(wiring.diagram(boards.load(args.board)), args.out)
    return 0
