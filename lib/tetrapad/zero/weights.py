"""Finds and checks a game's weights file, which `tetrapad train` writes."""

import os
from binascii import crc32

from tetrapad import games
from tetrapad.errors import RuleError

KERNELS = {"a2-1.2": "a2", "crisis": "crisis"}  # the games that zero can learn

# A file starts with these four bytes, the version, the hidden units and the game's id. It ends with a CRC-32.
MAGIC = b"4rdz"
VERSION = 1
HEADER = 24
LARGEST = 24 * 1024


def find(game_id: str) -> "str | None":
    """The path of the weights for a game: the owner's, or else the shipped ones."""
    if game_id in KERNELS:
        for folder in games.own_folders + [__file__[: __file__.rindex("weights.")] + "trained"]:
            path = folder + "/" + game_id + ".zero"
            try:
                os.stat(path)
            except OSError:
                continue
            return path
    return None


def needed(game_id: str) -> str:
    path = find(game_id)
    if not path:
        raise RuleError(f"zero has not learned {game_id}; it plays " + " and ".join(sorted(KERNELS)))
    return path


def read(path: str, game_id: str) -> bytes:
    try:
        with open(path, "rb") as file:
            size = file.seek(0, 2)
            file.seek(0)
            net: bytes = file.read(size if size <= LARGEST else HEADER)
    except OSError:
        raise RuleError(f"{path}: cannot read this file") from None
    if len(net) < HEADER or net[:4] != MAGIC:
        raise RuleError(f"{path}: not a weights file")
    if net[4] != VERSION:
        raise RuleError(f"{path}: these weights are version {net[4]}, and this tetrapad reads version {VERSION}")
    if crc32(memoryview(net)[:-4]).to_bytes(4, "little") != net[-4:]:
        raise RuleError(f"{path}: these weights are damaged")
    if net[6:HEADER].rstrip() != game_id.encode():
        raise RuleError(f"{path}: these weights are not for {game_id}")
    return net
