"""Runs compiled modules where they lie in a Pico's flash, as MicroPython runs those that are built into it.

`tetrapad flash` links them into one file, the image, for this firmware and for the blocks that the file occupies.
This module checks that both are as they were, and mounts a folder from which importing runs the image's modules.
docs/image.md has the format, and what this relies on inside MicroPython.
"""

import os
import sys
from array import array
from binascii import crc32
from errno import ENOENT
from io import BytesIO
from struct import calcsize, pack, pack_into, unpack_from

import vfs
from micropython import const
from rp2 import Flash
from uctypes import addressof, bytearray_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK = const(4096)
_HELD = const(4088)  # by a block of a littlefs file, on average
_HOW_MANY = const(4)  # requests about blocks, to a block device
_HOW_LARGE = const(5)
_A_FOLDER = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))  # as `os.stat` gives
_A_FILE = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_POOL = const(400)  # names in each of the image's pools
_MOUNT = const("/.image")
_MISFIT = const("it was linked for another MicroPython, or has been copied")
_WORD = calcsize("P")

image: "Any" = None


def word_at(address: int) -> int:
    return int(unpack_from("P", bytearray_at(address, _WORD))[0])


def _object_at(address: int) -> "Any":
    return unpack_from("O", pack("P", address))[0]


def name_at(number: int) -> "Any":
    return _object_at(number << 3 | 2)


def names_up_to(pool: int) -> int:
    """How many names there are in a pool and in all older ones. The top bit of that word is a flag."""
    return (word_at(pool + _WORD) & 0xFFFF) + word_at(pool + 3 * _WORD)


class _Onlooker:
    """The flash as a block device that cannot write, and that notes which block was read last."""

    def __init__(self) -> None:
        self.data = memoryview(Flash())  # type: ignore[arg-type, unused-ignore]

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        self.last_read = block
        offset += block * _BLOCK
        buffer[:] = self.data[offset : offset + len(buffer)]

    def ioctl(self, request: int, _: int) -> "int | None":
        return {_HOW_MANY: len(self.data) // _BLOCK, _HOW_LARGE: _BLOCK}.get(request)


def place_of(path: str) -> "tuple[list[int], int]":
    """The addresses of a file's blocks, which must be full, and a stamp that changes with them or the firmware."""
    flash = _Onlooker()
    littlefs: Any = vfs.VfsLfs2
    with littlefs(flash, progsize=256).open(path, "rb") as file:
        count = file.seek(-1, 2) // _HELD
        file.read(1)
    blocks = [flash.last_read]
    while len(blocks) < count:  # littlefs starts each block with the number of the one before
        blocks.insert(0, unpack_from("<I", flash.data, blocks[0] * _BLOCK)[0])
    found = [addressof(flash.data) + block * _BLOCK for block in blocks]
    return found, crc32(repr((found, sys.version, sys.implementation, id(str), id(sys.modules))).encode())


class _Whole:
    """A file of the image that is only ever read whole. What it gives stays in flash."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def __enter__(self) -> "_Whole":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def read(self) -> bytes:
        return self.data


class Image:
    """A file system with the image's modules. For anything else, such as a language, it stands for the real one."""

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            mark, stamp, root = unpack_from("16sPP", file.read(32))
        if mark != b"tetrapad image 1" or place_of(path)[1] != stamp:
            raise ValueError(_MISFIT)
        self._paths, self._entries, self._stub, pools, distance, built_in, self._linked_first = _object_at(root)
        newest = id(sys.modules) - distance
        pool = word_at(newest)
        while names_up_to(pool) > built_in:
            pool = word_at(pool)
        if names_up_to(pool) != built_in:  # it was built again the same day, with other modules in it
            raise ValueError(_MISFIT)
        self._add_names(pools, newest, built_in)
        self._raised: BaseException | None = None
        vfs.mount(self, _MOUNT)

    def _add_names(self, templates: "tuple[bytes, ...]", newest: int, built_in: int) -> None:
        """Makes the image's names known without copying their text. `newest` holds the address of the newest pool."""
        while (first := names_up_to(word_at(newest))) < self._linked_first:
            getattr(sys, "~%d" % first, None)  # MicroPython allows no gap in the numbers, so this makes a name
        pools = [bytearray(template) for template in templates]
        for pool in pools:
            _, flag, _, _, _, lengths = unpack_from("6P", pool)
            pack_into("2P", pool, 0, word_at(newest), flag | names_up_to(word_at(newest)))
            pack_into("P", pool, 5 * _WORD, addressof(pool) + lengths)
            pack_into("P", bytearray_at(newest, _WORD), 0, addressof(pool))
        self._shift = first - self._linked_first
        self._met_before = {}
        # A name that has been met since power-on must keep its number, so its twin is given a length of 0.
        for number in range(built_in, first):
            twin = id(name_at(number)[:]) >> 3  # the slice looks the text up again, in the newest pools first
            if twin != number:
                self._met_before[twin] = number
                pool = pools[(twin - first) // _POOL]
                pool[word_at(addressof(pool) + 5 * _WORD) - addressof(pool) + (twin - first) % _POOL] = 0

    def body_of(self, name: str) -> "Any":
        """Gives a module that is being imported its tables. Its stub then calls the function that this returns."""
        module = sys.modules[name]
        record = self._entries[self._paths.index(module.__dict__["__file__"][len(_MOUNT) :])]
        constants, children, code = unpack_from("3P", record)
        table = addressof(record) + 3 * _WORD
        numbers = array("H", record[3 * _WORD :])
        first, shift, met_before = self._linked_first, self._shift, self._met_before
        for at in range(len(numbers)):
            if (number := numbers[at]) >= first and (shift or number in met_before):
                numbers[at] = met_before.get(number + shift, number + shift)
                table = addressof(numbers)  # the one in flash will not do
        pack_into("2P", bytearray_at(id(module), 4 * _WORD), 2 * _WORD, table, constants)
        function = array("P", (id(type(word_at)), id(module), children, code))
        return _object_at(addressof(function))

    def mount(self, *_: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        """Importing takes any exception from here for a missing file, so one that matters is kept for `open`."""
        try:
            if not self._raised:
                if path in self._paths:
                    return _A_FILE if "." in path else _A_FOLDER
                if (path[:-3] if path.endswith(".py") else path) + ".mpy" in self._paths:
                    raise OSError(ENOENT)
                return os.stat(path)
        except (KeyboardInterrupt, MemoryError) as error:
            self._raised = error
        return _A_FILE

    def open(self, path: str, mode: str) -> "Any":
        error, self._raised = self._raised, None
        if error:
            raise error
        if "." not in path or path not in self._paths:
            return open(path, mode)
        return BytesIO(self._stub) if path.endswith(".mpy") else _Whole(self._entries[self._paths.index(path)])

    def ilistdir(self, path: str) -> "Any":
        return iter(()) if path == "/" else os.ilistdir(path)  # or it would hold itself


def opens() -> bool:
    """Opens the image, unless it is open. If it cannot be used, this says why."""
    global image  # noqa: PLW0603
    mounts: Any = vfs.mount
    for mounted, where in mounts():
        if where == _MOUNT:
            image = mounted  # this module may have been imported afresh since
    try:
        image = image or Image("/tetrapad_image.bin")
    except (OSError, ValueError) as error:
        print("tetrapad: cannot use tetrapad_image.bin:", repr(error))
    return bool(image)


def path_of(package: str) -> str:
    """What each package sets its `__path__` to."""
    return _MOUNT + "/" + package if opens() else package
