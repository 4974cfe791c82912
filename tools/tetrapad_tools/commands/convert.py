"""Write a record again in canonical form, in our notation or in the A2 teacher's. Its title and comments are kept."""

import argparse
from pathlib import Path

from tetrapad_tools import output, record_files


def configure(parser: argparse.ArgumentParser) -> None:
    record_files.add_file_argument(parser)
    parser.add_argument(
        "--to", choices=("standard", "teacher"), default="standard", help="e7L1 or L右五5 (default: %(default)s)"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write a UTF-8 file instead of printing")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.annotated_record import CHECKSUM, AnnotatedRecord
    from tetrapad_tools.device.stored import stored

    with record_files.opened(args.file) as typed:
        record = AnnotatedRecord(typed)
        text = record.write(teacher=args.to == "teacher")
    if args.out:
        earlier = output.Kind("this record, or an earlier part of it", record.includes, is_source=True)
        # The console would put aside, as damaged, a save of its own that had lost its checksum.
        is_save = args.out.is_file() and CHECKSUM.search(args.out.read_text("latin-1"))
        output.write(args.out, stored(text) if is_save else text.encode(), earlier)
    else:
        print(text, end="")
    return 0
