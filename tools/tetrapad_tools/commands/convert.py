"""Write a record again in canonical form, in our notation or in the A2 teacher's."""

import argparse
from pathlib import Path

from tetrapad import records
from tetrapad_tools import record_files


def configure(parser: argparse.ArgumentParser) -> None:
    record_files.add_file_argument(parser)
    parser.add_argument(
        "--to", choices=("standard", "teacher"), default="standard", help="e7L1 or L右五5 (default: %(default)s)"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write a UTF-8 file instead of printing")


def run(args: argparse.Namespace) -> int:
    text = records.write(record_files.load(args.file), teacher=args.to == "teacher")
    if args.out:
        args.out.write_text(text, encoding="utf-8")
    else:
        print(text, end="")
    return 0
