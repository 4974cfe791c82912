"""List the legal moves at the end of a record, one a line."""

import argparse

from tetrapad.notation import write_move
from tetrapad_tools import record_files


def configure(parser: argparse.ArgumentParser) -> None:
    record_files.add_file_argument(parser)


def run(args: argparse.Namespace) -> int:
    for word in sorted(write_move(move) for move in record_files.load(args.file).legal()):
        print(word)
    return 0
