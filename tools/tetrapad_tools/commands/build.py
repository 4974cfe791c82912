"""Write the files that go on a board into a folder.

Building again into the same folder replaces what tetrapad wrote there, and leaves other files alone.
"""

import argparse
from pathlib import Path

from tetrapad_tools import boards
from tetrapad_tools.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", default=boards.DEFAULT, metavar="NAME", help=f"{', '.join(boards.names())} (default: %(default)s)"
    )
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to write")
    parser.add_argument("--source", action="store_true", help="do not compile, so that Thonny can edit the files")
    parser.add_argument(
        "--frozen", action="store_true", help="write modules and a manifest.py to build into MicroPython instead"
    )
    parser.add_argument("--mip", action="store_true", help="add a package.json for `mpremote mip install`")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.device import build, folder, frozen

    if args.frozen and (args.source or args.mip):
        raise CommandError("--frozen cannot be used with --source or --mip")
    if args.frozen:
        files = frozen.for_freezing(args.board, build.arch_of(args.board))
    else:
        files = build.source(args.board) if args.source else build.for_board(args.board)
    if args.mip:
        files[build.MIP_PACKAGE] = build.mip_package(files)
    folder.write(files, args.out)
    print(f"Built {args.board} in {args.out} ({sum(map(len, files.values())) // 1024} KB)")
    return 0
