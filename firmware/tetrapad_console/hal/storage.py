"""Small files that survive a power cut: each is replaced whole or not at all, and ends with its checksum."""

import os
from binascii import crc32
from errno import ENOENT, EPERM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# A comment in a game record, so a saved game can be read as it is.
LAST_LINE = "\n# tetrapad 1 crc32 %08x\n"
UNFINISHED = ".new"
DAMAGED = ".damaged-"

# MicroPython's rename replaces an existing file. On Windows, CPython does that only under another name.
_replace = getattr(os, "replace", os.rename)
_ilistdir = getattr(os, "ilistdir", None)  # MicroPython's, which holds one name in memory at a time


class Storage:
    def __init__(self, folder: str) -> None:
        self.damaged: list[str] = []
        self.later: set[str] = set()  # files that a later version wrote, which are neither read nor replaced
        self.folder = folder

    def save(self, name: str, data: bytes) -> None:
        """Write a file. On an OSError, such as a full disk, the old one is still there."""
        path = self._path(name)
        if name in self.later:
            raise OSError(EPERM)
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
            words = stored[-80:].rstrip().split(b"\n")[-1].split()
            if words[:2] == [b"#", b"tetrapad"] and words[3:] and words[2].isdigit() and int(words[2]) > 1:
                self.later.add(name)
                return None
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

    def rename(self, old: str, new: str) -> None:
        _replace(self._path(old), self._path(new))

    def names(self, prefix: str = "") -> "list[str]":
        return sorted(self.each(prefix))

    def each(self, prefix: str = "", inside: str = "") -> "Iterator[str]":
        """The names that start so, in any order. There may be too many to hold. Only a dot matches a dot."""
        try:
            for entry in (_ilistdir or os.listdir)(self.folder + inside):
                name = entry[0] if _ilistdir else entry
                if name.startswith(prefix) and (prefix or name[0] != "."):
                    yield name
        except OSError:
            return

    def free(self) -> int:
        """Kilobytes. littlefs reads all of its folders to count them, so this is not for every move."""
        _attempt(os.mkdir, self.folder)
        if not hasattr(os, "statvfs"):  # a simulator on Windows
            return int(__import__("shutil").disk_usage(self.folder).free // 1024)
        facts = os.statvfs(self.folder)
        return int(facts[1] * facts[4] // 1024)

    def scripts(self, folder: str) -> "list[str]":
        """The files that someone has put in a folder among the saves."""
        return [name for name in sorted(self.each("", "/" + folder)) if name[0] != "." and name != "__pycache__"]

    def _path(self, name: str) -> str:
        if not name or (name[0] == "." and not name.startswith(DAMAGED)) or "/" in name or "\\" in name:
            raise ValueError("not a plain file name: " + repr(name))
        return self.folder + "/" + name

    def set_aside(self, name: str) -> None:
        """Only the owner removes such a file, so it does not take the place of an earlier one."""
        self.damaged.append(name)
        aside = DAMAGED + name
        while self.has(aside):
            aside += "_"
        _attempt(self.rename, name, aside)


def _last_line(data: bytes) -> bytes:
    return bytes(LAST_LINE % crc32(data), "utf-8")


def _attempt(action: "Callable[..., object]", *paths: str) -> None:
    """Do some housekeeping whose failure must not stop the console, or hide the error that matters."""
    try:
        action(*paths)
    except OSError:
        return
