"""Writes compiled modules as the structures that MicroPython would build from them in its heap."""

import struct
from collections.abc import Mapping
from functools import cache
from pathlib import PurePosixPath

from tetrapad_tools.device import build
from tetrapad_tools.device.image import mpy
from tetrapad_tools.device.image.pages import BLOCK, Pages
from tetrapad_tools.device.image.probe import Facts, Place

# tetrapad_image.py reads these.
MARK = b"tetrapad image 1"
MOUNT = "/.image/"
POOL = 400

_HEADER_SIZE = 32
_STUB = b'__import__("tetrapad_image").image.body_of(__name__)()'
_MET_BEFORE = 140  # names that may be met before the image opens, without its tables being renumbered in the heap
_ROOM_IN_POOL = 10  # the next pool that MicroPython makes has twice this
_FIRST_KIND = 2  # MicroPython's number for bytecode
_MOST_BLOCKS = 4096

Parts = Mapping[str, mpy.Module | bytes]  # modules and small files, by path


def blocks_for(parts: Parts, facts: Facts) -> int:
    """How many blocks the image takes, wherever they are."""
    pages = Pages(range(0, _MOST_BLOCKS * BLOCK, BLOCK))
    _Linker(facts, pages).add(parts)
    return len(pages.blocks)


def linked(parts: Parts, facts: Facts, place: Place) -> bytes:
    pages = Pages(place.addresses)
    linker = _Linker(facts, pages)
    root = linker.add(parts)
    header = MARK + linker.words(place.stamp, root)
    return header + pages.file()[len(header) :]


class _Linker:
    """Each method that lays something out returns its address."""

    def __init__(self, facts: Facts, pages: Pages) -> None:
        self._facts = facts
        pages.add(bytes(_HEADER_SIZE))
        self._add = cache(pages.add)  # equal pieces are shared
        self._built_in = {name: number for number, name in enumerate(facts.names)}
        self._numbers = dict(self._built_in)

    def words(self, *values: int) -> bytes:
        size = self._facts.word
        return b"".join((value % (1 << 8 * size)).to_bytes(size, "little") for value in values)

    def add(self, parts: Parts) -> int:
        modules = {path: part for path, part in parts.items() if isinstance(part, mpy.Module)}
        names = {name for module in modules.values() for name in module.names if isinstance(name, str)}
        names |= {MOUNT + path for path in modules}  # importing makes a name of `__file__`
        ours = sorted(names - set(self._numbers), key=str.encode)
        first = len(self._facts.names) + _MET_BEFORE
        self._numbers |= {name: number for number, name in enumerate(ours, first)}
        folders = sorted({folder.as_posix() for path in modules for folder in PurePosixPath(path).parents[:-1]})
        return self._constant(
            (
                tuple("/" + path for path in (*parts, *folders)),
                tuple(part if isinstance(part, bytes) else self._module(part) for part in parts.values()),
                build.compile_file("stub.py", _STUB),
                tuple(self._pool(ours[start : start + POOL]) for start in range(0, len(ours), POOL)),
                self._facts.pool_distance,
                len(self._facts.names),
                first,
            )
        )

    def _module(self, module: mpy.Module) -> bytes:
        constants = self._add(self.words(*map(self._constant, module.constants)))
        names = [self._numbers[name] if isinstance(name, str) else name for name in module.names]
        body = self.words(constants, self._children(module.body), self._add(module.body.code))
        return body + struct.pack(f"<{len(names)}H", *names)

    def _children(self, function: mpy.Function) -> int:
        return self._add(self.words(*map(self._function, function.children))) if function.children else 0

    def _function(self, function: mpy.Function) -> int:
        kind = (_FIRST_KIND + function.kind) << 16 | function.is_generator << 24
        return self._add(self.words(kind, self._add(function.code), self._children(function)))

    def _constant(self, value: mpy.Constant) -> int:
        if isinstance(value, mpy.Single):
            return self._facts.singles[value]
        if isinstance(value, int):
            return value << 1 | 1
        if isinstance(value, str) and value in self._built_in:  # MicroPython compares some of these by identity
            return self._built_in[value] << 3 | 2
        if isinstance(value, tuple):
            return self._add(self.words(self._facts.tuple_type, len(value), *map(self._constant, value)))
        kind, data = (
            (self._facts.text_type, value.encode()) if isinstance(value, str) else (self._facts.bytes_type, value)
        )
        return self._add(self.words(kind, self._hash(data), len(data), self._add(data + b"\0")))

    def _pool(self, names: list[str]) -> bytes:
        """What the loader copies to the heap. It fills in the older pools, and adds its address to the last word."""
        texts = [name.encode() for name in names]
        word, hash_size = self._facts.word, self._facts.hash_size
        hashes = self._add(b"".join(self._hash(text).to_bytes(hash_size, "little") for text in texts))
        is_sorted = 1 << 8 * word - 1
        head = self.words(0, is_sorted, min(_ROOM_IN_POOL, len(texts)), len(texts), hashes, (6 + len(texts)) * word)
        return head + self.words(*(self._add(text + b"\0") for text in texts)) + bytes(map(len, texts))

    def _hash(self, data: bytes) -> int:
        value = 5381
        for byte in data:
            value = (value * 33 ^ byte) % (1 << 8 * self._facts.hash_size)
        return value or 1
