"""Copies records and scores off a console."""

import itertools
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from tetrapad_tools import output
from tetrapad_tools.device import manifest, remote
from tetrapad_tools.device.targets import Target
from tetrapad_tools.errors import CommandError
from tetrapad_tools.kiosk import sheets

SAVES = "saves"
# A name comes from the board, so only a plain one may become a path here.
RECORD = re.compile(r"\w[\w.-]*\.4rdp")
DAMAGED = re.compile(r"\.damaged-([\w.-]+)")


def _is_wanted(name: str) -> bool:
    return bool(RECORD.fullmatch(name) or sheets.SOURCE.fullmatch(name))


def damage_among(names: Iterable[str]) -> list[str]:
    """A notice for each save that the console has put aside. A kiosk shows none, so this may be the first news."""
    return [
        f"the console could not read {found[1]}, and has put it aside as {found[0]}"
        for name in names
        if (found := DAMAGED.fullmatch(name))
    ]


def for_the_computer(files: dict[str, bytes], warn: Callable[[str], None]) -> dict[str, bytes]:
    """The records as they are, and the rest as spreadsheets."""
    return {name: data for name, data in files.items() if RECORD.fullmatch(name)} | sheets.export(files, warn)


def from_board(port: str, target: Target, warn: Callable[[str], None]) -> dict[str, bytes]:
    files = {}
    with remote.connect(port, target) as board:
        board.prepare()
        for path, digest in sorted(board.digests([SAVES]).items()):
            name = path.removeprefix(SAVES + "/")
            if _is_wanted(name):
                files[name] = board.read(path)
                if manifest.digest(files[name]) != digest:
                    raise CommandError(f"{name} was damaged on its way from the board. Try another cable")
        for notice in damage_among(board.names(SAVES)):
            warn(notice)
        board.restart()
    return files


def from_folder(folder: Path, warn: Callable[[str], None]) -> dict[str, bytes]:
    if not folder.is_dir():
        raise CommandError(f"the simulator has saved nothing in {folder}")
    paths = sorted(folder.iterdir())
    for notice in damage_among(path.name for path in paths):
        warn(notice)
    return {path.name: path.read_bytes() for path in paths if _is_wanted(path.name)}


def keep(files: dict[str, bytes], folder: Path) -> list[Path]:
    """Write the files that are new. One whose name is taken, say by another console's game, gets a number."""
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for name, data in files.items():
        first = folder / name
        paths = itertools.chain([first], (first.with_stem(f"{first.stem}-{copy}") for copy in itertools.count(2)))
        path = next(path for path in paths if not path.exists() or (path.is_file() and path.read_bytes() == data))
        if not path.exists():
            output.write(path, data, output.NEW)
            written.append(path)
    return written
