"""Install the console on a board that has MicroPython.

Only what has changed is copied, and saves are kept. A main.py of your own is renamed, never overwritten.
"""

import argparse

from tetrapad_tools import boards
from tetrapad_tools.errors import CommandError
from tetrapad_tools.kiosk import options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="NAME",
        help=f"{', '.join(boards.names())} (default: the one that is installed, or else {boards.DEFAULT})",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--port", help="the serial port, such as /dev/ttyACM0 or COM3 (default: look for it)")
    where.add_argument("--all", action="store_true", help="flash every attached board")
    parser.add_argument("--plain", action="store_true", help="install one file a module, not the bundle")
    options.configure(parser, "turn kiosk mode on or off, keeping all scores (default: leave it as it is)")


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.device import ports
    from tetrapad_tools.device.targets import TARGETS

    saves = options.changes(args)
    target = TARGETS[boards.load(args.board or boards.DEFAULT).CHIP]
    found = [args.port] if args.port else ports.find(target)
    if len(found) > 1 and not args.all:
        raise CommandError(f"there are boards on {', '.join(found)}. Choose one with --port, or use --all")

    failures = [failure for port in found if (failure := _flash(args, port, saves))]
    if args.all:
        print(f"Flashed {len(found) - len(failures)} of {len(found)} boards")
        if ports.in_bootsel():
            failures.append(ports.bootsel_advice(target))
    if failures:
        raise CommandError("\n".join(failures))
    return 0


def _flash(args: argparse.Namespace, port: str, saves: options.Changes) -> str | None:
    """Returns what went wrong instead of raising it, since one bad board must not hold up the rest of a class."""
    from tetrapad_tools.device.flash import flash

    try:
        flash(args.board, port, lambda news: print(f"{port}: {news}", flush=True), saves, args.plain)
    except CommandError as error:
        return f"{port}: {error}"
    return None
