"""The options that `flash` and `sim` share, and the changes that they make among a console's saves."""

import argparse
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tetrapad_tools import output
from tetrapad_tools.device.stored import stored
from tetrapad_tools.kiosk import address

SWITCH = "kiosk.on"
ADDRESS = "address.json"

Changes = Mapping[str, bytes | None]  # each file's contents as stored, or None to remove it


def configure(parser: argparse.ArgumentParser, kiosk_help: str) -> None:
    parser.add_argument("--kiosk", action=argparse.BooleanOptionalAction, help=kiosk_help)
    parser.add_argument(
        "--address", metavar="URL", help='where QR codes lead: your copy of the web page. It is kept; "" removes it'
    )


def changes(args: argparse.Namespace) -> Changes:
    """Whatever the options do not mention stays as it is."""
    wanted: dict[str, bytes | None] = {}
    if args.address is not None:
        wanted[ADDRESS] = stored(address.encode(args.address)) if args.address else None
    if args.kiosk is not None:
        wanted[SWITCH] = stored("") if args.kiosk else None
    return wanted


@contextmanager
def applied(wanted: Changes, folder: Path) -> Iterator[None]:
    """Make the changes in a simulator's saves. Kiosk mode lasts only for this run, so that the next is a usual one."""
    for name, data in wanted.items():
        if data is None:
            (folder / name).unlink(missing_ok=True)
        else:
            output.write_all({folder / name: data}, output.OURS)
    try:
        yield
    finally:
        if wanted.get(SWITCH):
            (folder / SWITCH).unlink(missing_ok=True)
