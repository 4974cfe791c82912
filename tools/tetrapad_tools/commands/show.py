"""Draw a record as a numbered diagram (SVG or PNG) or an animation (GIF)."""

import argparse
from pathlib import Path

from tetrapad_tools import record_files


def configure(parser: argparse.ArgumentParser) -> None:
    record_files.add_file_argument(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="PICTURE", help="ends in .svg, .png or .gif")
    parser.add_argument("--no-numbers", action="store_true", help="leave out the move numbers")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools import pictures

    pictures.save(record_files.load(args.file), args.out, numbers=not args.no_numbers)
    return 0
