"""Where the simulator keeps its files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from tetrapad_tools.errors import CommandError


def saves_folder() -> Path:
    return user_data_path("tetrapad", appauthor=False)


def guest_folder() -> Path:
    """The saves of a window that joins another, which may be on this computer and have the usual folder."""
    return user_data_path("tetrapad-guest", appauthor=False)


@contextmanager
def locked(folder: Path) -> Iterator[Path]:
    """Two consoles with one folder would overwrite each other's saves. The lock ends with its process."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"cannot keep saves in {folder}: it is not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock", timeout=0).acquire()
    except Timeout:
        raise CommandError(
            f"another simulator is using the saves in {folder}. Close it, or give this one a folder with --data DIR"
        ) from None
    with held:
        yield folder


def programs_folder() -> Path:
    """The disk of the board that `tetrapad run` simulates. It is apart, so that no program can harm the saves."""
    return user_data_path("tetrapad-run", appauthor=False)
