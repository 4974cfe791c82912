"""Looks over a console from the host."""

from collections.abc import Callable

from tetrapad_console.store.saves import DOCTOR
from tetrapad_tools.device import build, flash, manifest, pull, remote
from tetrapad_tools.device.targets import Target
from tetrapad_tools.errors import CommandError

ERROR_LOG = "saves/errors.txt"


def examine(port: str, target: Target, report: Callable[[str], None]) -> str | None:
    """Returns what is wrong with the install. If nothing is, the board restarts at its test card."""
    with remote.connect(port, target) as board:
        firmware = board.firmware()
        report(f"{firmware.name} {'.'.join(map(str, firmware.version))} on {firmware.machine}")
        board.prepare()
        problem = _bad_install(board) or _bad_board_file(board, firmware)
        for notice in pull.damage_among(board.names(pull.SAVES)):
            report(notice)
        if board.exists(ERROR_LOG):
            log = board.read(ERROR_LOG).decode(errors="replace")
            report("".join(char for char in log if char.isprintable() or char == "\n").strip())
        if not problem:
            board.write(f"saves/{DOCTOR}", b"")
        board.restart()
    return problem


def _bad_install(board: remote.Remote) -> str | None:
    if not board.exists(manifest.NAME):
        return "tetrapad is not on this board. Run `tetrapad flash`"
    listed = manifest.parse(board.read(manifest.NAME))
    present = board.digests(build.TOP_LEVEL)
    # A file that is listed twice was being replaced. The board file is the owner's to edit.
    wrong = sorted({path for path, digest in listed if present.get(path) != digest} - {build.BOARD})
    if wrong:
        return f"{wrong[0]} is missing or changed. Run `tetrapad flash` to mend the install"
    return None


def _bad_board_file(board: remote.Remote, firmware: remote.Firmware) -> str | None:
    if not board.exists(build.BOARD):
        return f"{build.BOARD} is missing. Run `tetrapad flash --board NAME`"
    try:
        flash.check_chip(firmware, flash.installed_board(board).CHIP)
    except CommandError as error:
        return str(error)
    return None
