"""The list of the files that we wrote, which tells them from the user's in a folder or on a board.

It has the format of `sha256sum`. While files are being replaced, it lists a path's old and new contents.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

NAME = "tetrapad_files.txt"

Files = Mapping[str, bytes]  # contents, by path on the device
Entry = tuple[str, str]  # a path and its digest


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def entries(files: Files) -> set[Entry]:
    return {(path, digest(data)) for path, data in files.items()}


def dump(listed: Iterable[Entry]) -> bytes:
    return "".join(f"{checksum}  {path}\n" for path, checksum in sorted(listed)).encode()


def parse(data: bytes) -> set[Entry]:
    lines = (line.partition("  ") for line in data.decode(errors="replace").splitlines())
    return {(path, checksum) for checksum, _, path in lines if path}


@dataclass(frozen=True)
class Changes:
    write: list[str]  # missing, or different
    stale: list[str]  # ours, and no longer wanted
    foreign: list[str]  # in the way, and not as we wrote them


def compare(files: Files, present: Mapping[str, str], ours: set[Entry]) -> Changes:
    """What must change for a place to hold `files`, given the digests of what is there and its manifest."""
    write = [path for path, data in files.items() if present.get(path) != digest(data)]
    # MicroPython imports x.py rather than x.mpy.
    hiding = {path.removesuffix(".mpy") + ".py" for path in files if path.endswith(".mpy")}
    in_the_way = hiding.union(write)
    return Changes(
        write=write,
        stale=sorted(path for path in present if path not in files and (path, present[path]) in ours),
        foreign=sorted(path for path in present if path in in_the_way and (path, present[path]) not in ours),
    )
