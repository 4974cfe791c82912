"""Reads a compiled module, in version 6 of MicroPython's .mpy format."""

import enum
import io
from dataclasses import dataclass

from tetrapad_tools.device.image.pages import LARGEST
from tetrapad_tools.device.inline import SMALL_INTEGER

BYTECODE, VIPER = 0, 2
_TEXT, _BYTES, _INTEGER, _TUPLE = 5, 6, 7, 10


class UnsupportedError(Exception):
    """The module holds something that has no place in an image, so it stays a file."""


class Single(enum.IntEnum):
    """The constants of which the firmware has one each."""

    NATIVE_TABLE, NONE, FALSE, TRUE, ELLIPSIS = range(5)


Constant = Single | str | bytes | int | tuple["Constant", ...]


@dataclass(frozen=True)
class Function:
    kind: int
    code: bytes
    children: tuple["Function", ...]

    @property
    def is_generator(self) -> bool:
        """Bytecode starts with a signature of one or more bytes, and the second has this flag."""
        return self.kind == BYTECODE and bool(self.code[0] & 0x80 and self.code[1] & 0x40)


@dataclass(frozen=True)
class Module:
    names: tuple[str | int, ...]  # a number is one of the names that every firmware has
    constants: tuple[Constant, ...]
    body: Function


def read(data: bytes) -> Module:
    reader = _Reader(data[4:])  # after the version and the architecture
    names, constants = reader.number(), reader.number()
    return Module(
        tuple(reader.name() for _ in range(names)),
        tuple(reader.constant() for _ in range(constants)),
        reader.function(),
    )


class _Reader(io.BytesIO):
    def piece(self, size: int) -> bytes:
        if size > LARGEST:
            raise UnsupportedError(f"a piece of {size} bytes")
        return self.read(size)

    def number(self) -> int:
        value, byte = 0, 0x80
        while byte & 0x80:
            byte = self.read(1)[0]
            value = value << 7 | byte & 0x7F
        return value

    def name(self) -> str | int:
        size, is_number = divmod(self.number(), 2)
        if is_number:
            return size
        name = self.read(size + 1)[:-1].decode()
        if "\0" in name[:-1]:
            raise UnsupportedError("a name that MicroPython would not find in a sorted pool")
        return name

    def constant(self) -> Constant:
        kind = self.read(1)[0]
        if kind < len(Single):
            return Single(kind)
        size = self.number()
        if kind == _TUPLE:
            return tuple(self.constant() for _ in range(size))
        if kind in (_TEXT, _BYTES):
            data = self.piece(size + 1)[:-1]
            return data.decode() if kind == _TEXT else data
        if kind == _INTEGER and -SMALL_INTEGER <= (value := int(self.read(size))) < SMALL_INTEGER:
            return value
        raise UnsupportedError("a float or a long integer")

    def function(self) -> Function:
        head = self.number()
        kind, code = head & 3, self.piece(head >> 3)
        if kind not in (BYTECODE, VIPER):
            raise UnsupportedError("native code that is not viper")
        if kind == VIPER:
            self.number()  # its flags, which say nothing of code that mpy-cross compiled
        return Function(kind, code, tuple(self.function() for _ in range(self.number() if head & 4 else 0)))
