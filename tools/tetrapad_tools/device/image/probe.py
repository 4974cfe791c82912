"""Asks a running MicroPython what the linker must know about it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tetrapad_tools.device import build

LOADER = "tetrapad_image.py"

Ask = Callable[[str, str], Any]  # runs statements on the board, and then gives the value of an expression

# Runs on the board, after the loader's source.
_PROBE = """
def probe():
    size = calcsize("P")
    # The pointer to the newest pool of names lies a little before sys.modules. That pool ends with the newest name.
    getattr(sys, "a new name of %d" % size, None)
    count = (id("a new name of %d" % size) >> 3) + 1
    for distance in range(0, 128 * size, size):
        pool = word_at(id(sys.modules) - distance)
        if not pool & 15 and abs(pool - id([])) < 1 << 25 and names_up_to(pool) == count:
            break
    else:
        return None
    hash_size = (word_at(pool + 5 * size) - word_at(pool + 4 * size)) // word_at(pool + 2 * size)
    # A pool in the heap has its hashes just after its names. The firmware's own pools have them elsewhere.
    while word_at(pool + 4 * size) == pool + (6 + word_at(pool + 2 * size)) * size:
        pool = word_at(pool)
    native = {}
    exec("@micropython.viper\\ndef empty(): pass", native)
    native_table = word_at(word_at(word_at(id(native["empty"]) + size) + 3 * size))
    return (
        size,
        hash_size,
        distance,
        tuple(name_at(number) if number else None for number in range(names_up_to(pool))),
        (native_table, id(None), id(False), id(True), id(...)),
        id(str),
        id(bytes),
        id(tuple),
    )
"""


@dataclass(frozen=True)
class Facts:
    word: int  # bytes in a pointer
    hash_size: int  # bytes in the hash of a name
    pool_distance: int  # from the pointer to the newest pool of names, to `sys.modules`
    names: tuple[str | None, ...]  # the firmware's own, by number
    singles: tuple[int, ...]  # the value of each `mpy.Single`
    text_type: int
    bytes_type: int
    tuple_type: int


@dataclass(frozen=True)
class Place:
    addresses: list[int]  # of each block of a file
    stamp: int


def facts(ask: Ask) -> Facts | None:
    """None if this MicroPython does not keep its names as the image needs. It must come before `place`."""
    found = ask(build.script(LOADER).read_text(encoding="utf-8") + _PROBE, "probe()")
    return Facts(*found) if found else None


def place(ask: Ask, path: str) -> Place:
    return Place(*ask("", f"place_of({'/' + path!r})"))
