"""Small files that survive a power cut: each is replaced whole or not at all, and ends with its checksum."""

import os
from binascii import crc32
from errno import ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A comment in a game record, so a saved game can be read as it is.
LAST_LINE = "\n# tetrapad 1 crc32 %08x\n"
UNFINISHED = ".new"
DAMAGED = ".damaged-"
MOST_DAMAGED = 4

# MicroPython's rename replaces an existing file. On Windows, CPython does that only under another name.
_replace = getattr(os, "replace", os.rename)


class Storage:
    def __init__(self, folder: str) -> None:
        self.damaged: list[str] = []
        self.folder = folder

    def save(self, name: str, data: bytes) -> None:
        """Write a file. On an OSError, such as a full disk, the old one is still there."""
        path = self._path(name)
        unfinished = self.folder + "/" + UNFINISHED
        _attempt(os.mkdir, self.folder)
        try:
            with open(unfinished, "wb") as file:
                file.write(data)
                file.write(_last_line(data))
            _replace(unfinished, path)
        except OSError:
            _attempt(os.remove, unfinished)
            raise

    def load(self, name: str) -> "bytes | None":
        """What was saved, or None. A damaged file is also kept aside, and its name is added to `damaged`."""
        try:
            with open(self._path(name), "rb") as file:
                stored: bytes = file.read()
        except OSError as error:
            if error.errno == ENOENT:
                return None
        else:
            data = stored[: -len(LAST_LINE % 0)]
            if stored.endswith(_last_line(data)):
                return data
        self.set_aside(name)
        return None

    def has(self, name: str) -> bool:
        try:
            os.stat(self._path(name))
        except OSError:
            return False
        return True

    def remove(self, name: str) -> None:
        """Remove a file, if there is one."""
        try:
            os.remove(self._path(name))
        except OSError as error:
            if error.errno != ENOENT:
                raise

    def names(self, prefix: str = "") -> "list[str]":
        return [name for name in self._list() if name.startswith(prefix) and not name.startswith(".")]

    def scripts(self, folder: str) -> "list[str]":
        """The files that someone has put in a folder among the saves."""
        return [name for name in self._list("/" + folder) if name[0] != "." and name != "__pycache__"]

    def _path(self, name: str) -> str:
        if not name or name.startswith(".") or "/" in name or "\\" in name:
            raise ValueError("not a plain file name: " + repr(name))
        return self.folder + "/" + name

    def _list(self, inside: str = "") -> "list[str]":
        try:
            return sorted(os.listdir(self.folder + inside))
        except OSError:
            return []

    def put_aside(self) -> "list[str]":
        """The names that the damaged files had."""
        return [name[len(DAMAGED) :] for name in self._list() if name.startswith(DAMAGED)]

    def set_aside(self, name: str) -> None:
        self.damaged.append(name)
        others = [other for other in self.put_aside() if other != name]
        for other in others[MOST_DAMAGED - 1 :]:
            _attempt(os.remove, self.folder + "/" + DAMAGED + other)
        _attempt(_replace, self._path(name), self.folder + "/" + DAMAGED + name)


def _last_line(data: bytes) -> bytes:
    return bytes(LAST_LINE % crc32(data), "utf-8")


def _attempt(action: "Callable[..., object]", *paths: str) -> None:
    """Do some housekeeping whose failure must not stop the console, or hide the error that matters."""
    try:
        action(*paths)
    except OSError:
        return
