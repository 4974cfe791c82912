"""A simulated board's disk: a folder that someone's own program takes for `/`."""

import os
import posixpath
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any


class Disk:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()

    def locate(self, path: str | Path) -> Path:
        """Where a path on the board is on the computer. As on a board, there is nothing above the top."""
        if Path(os.path.normpath(path)).is_relative_to(self._folder):
            return Path(path)
        return self._folder / posixpath.normpath(f"/{path}").lstrip("/")

    def open(self, path: str | Path, mode: str = "r", *rest: Any, **options: Any) -> Any:
        """A file that the board lacks is read from the computer, so that a program finds the data beside it."""
        located = self.locate(path)
        only_reads = not mode.strip("rbt")
        return (Path(path) if only_reads and not located.exists() else located).open(mode, *rest, **options)

    def os_module(self) -> SimpleNamespace:
        def on_disk(function: Callable[..., Any]) -> Callable[..., Any]:
            return lambda path="/", *rest, **options: function(self.locate(path), *rest, **options)

        def rename(old: str, new: str) -> None:
            self.locate(old).replace(self.locate(new))

        names = ("listdir", "makedirs", "mkdir", "remove", "rmdir", "stat", "unlink")
        ours = {name: on_disk(getattr(os, name)) for name in names} | {"rename": rename, "replace": rename}
        return SimpleNamespace(**vars(os) | ours)

    @contextmanager
    def holding_saves(self) -> Iterator[None]:
        """Put the firmware's saves on this disk, in whichever folder a program asks for."""
        from unittest.mock import patch

        from tetrapad_console.hal.storage import Storage

        set_up = Storage.__init__
        with patch.object(Storage, "__init__", lambda storage, folder: set_up(storage, str(self.locate(folder)))):
            yield
