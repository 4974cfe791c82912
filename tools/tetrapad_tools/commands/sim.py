"""Run the firmware in a window, or without one to take a screenshot."""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tetrapad.game import Game
from tetrapad_tools import boards, output, record_files
from tetrapad_tools.errors import CommandError
from tetrapad_tools.kiosk import options

if TYPE_CHECKING:
    from tetrapad_tools.sim.tcp_cable import TcpCable

SHOT_SEED = 1
LARGEST_SEED = (1 << 30) - 1
LARGEST_SCALE = 16


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a record to step through or play on from")
    parser.add_argument(
        "--board",
        default=boards.DEFAULT,
        metavar="NAME",
        help=f"{', '.join(boards.names())}, or a board file of your own (default: %(default)s)",
    )
    parser.add_argument("--keys", default="", help='keys to press first, as in "a down hold:b wait:500"')
    parser.add_argument("--shot", type=Path, metavar="FILE.png", help="save a screenshot instead of opening a window")
    parser.add_argument(
        "--scale",
        type=_between(1, LARGEST_SCALE),
        metavar="N",
        help="draw each pixel N times as wide (default: 1 in a screenshot, and up to 3 in a window)",
    )
    parser.add_argument(
        "--seed",
        type=_between(0, LARGEST_SEED),
        metavar="S",
        help=f"deal every game from this seed (default: {SHOT_SEED} in a screenshot, and chance in a window)",
    )
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="the folder for saves (default: a temporary one for a screenshot, and your data folder for a window)",
    )
    parser.add_argument(
        "--link", metavar="PORT", help="wait for another window on this port, or as HOST:PORT join one that waits"
    )
    parser.add_argument("--lan", action="store_true", help="with --link PORT, let other computers join too")
    options.configure(parser, "run in kiosk mode, filling the screen until Ctrl+Q; or turn kiosk mode off")


def run(args: argparse.Namespace) -> int:
    game = record_files.load(args.file) if args.file else None
    if game and args.kiosk:
        raise CommandError("kiosk mode does not open records: leave out FILE or --kiosk")
    if args.shot:
        output.check(args.shot, output.PNG)  # before the keys can change any saves
    changes = options.changes(args)
    with _cable(args) as cable, _saves(args) as folder, options.applied(changes, folder):
        (_take_screenshot if args.shot else _open_window)(args, game, folder, cable)
    return 0


def _joins(args: argparse.Namespace) -> bool:
    return ":" in (args.link or "")


@contextmanager
def _cable(args: argparse.Namespace) -> "Iterator[TcpCable | None]":
    if args.lan and (args.link is None or _joins(args)):
        raise CommandError("--lan is for the window that waits: use it with --link PORT")
    if args.link is None:
        yield None
        return
    from tetrapad_tools.sim.tcp_cable import TcpCable, parse

    host, port = parse(args.link)
    if not boards.load(args.board).LINK:
        raise CommandError(f"{args.board} has no LINK in its board file, so no cable fits it")
    with closing(TcpCable(host, port, args.lan)) as cable:
        yield cable


@contextmanager
def _saves(args: argparse.Namespace) -> Iterator[Path]:
    from tetrapad_tools.user_folder import guest_folder, locked, saves_folder

    if args.shot and not args.data:
        with tempfile.TemporaryDirectory(prefix="tetrapad-") as temporary:
            yield Path(temporary)
    else:
        with locked(args.data or (guest_folder() if _joins(args) else saves_folder())) as folder:
            yield folder


def _take_screenshot(args: argparse.Namespace, game: Game | None, folder: Path, cable: "TcpCable | None") -> None:
    from tetrapad_tools.sim import Simulator

    simulator = Simulator(args.board, folder, SHOT_SEED if args.seed is None else args.seed)
    if cable:
        simulator.plug(cable)
    if game:
        simulator.view(game)
    simulator.type(args.keys)
    simulator.screenshot(args.shot, args.scale or 1)


def _open_window(args: argparse.Namespace, game: Game | None, folder: Path, cable: "TcpCable | None") -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from tetrapad_tools.sim import Simulator
    from tetrapad_tools.sim.desktop import desktop
    from tetrapad_tools.sim.window import Window

    board = boards.load(args.board)
    boards.fit_buzzer(board)
    with desktop():
        simulator = Simulator(board, folder, args.seed, language=None)
        if cable:
            simulator.plug(cable)
        if game:
            simulator.view(game)
        simulator.type(args.keys)
        if args.kiosk:
            print("Kiosk mode: press Ctrl+Q to leave", flush=True)
        Window(simulator, args.scale, full_screen=bool(args.kiosk)).run()


def _between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")
        return int(text)

    return parse
