"""Writes a weights file. `tetrapad.zero.layout` says where each part goes."""

import math
from binascii import crc32
from collections.abc import Iterable
from functools import cache

from tetrapad import pieces
from tetrapad.zero import layout, weights

# What one step of an integer weight stands for. `guess` and `weigh` rely on these.
HIDDEN_STEP = 1 / 128
OUTPUT_STEP = 1 / 32
LOGIT_STEP = 1 / 32


def encode(game_id: str, policy: Iterable[float], hidden: Iterable[Iterable[float]], output: list[float]) -> bytes:
    """`hidden` has a row for each input, with a weight for each hidden unit."""
    net = weights.MAGIC + bytes([weights.VERSION, len(output)]) + game_id.encode().ljust(weights.HEADER - 6)
    net += _tables() + _bytes(output, OUTPUT_STEP).ljust(layout.MOST_HIDDEN, b"\0") + _bytes(policy, LOGIT_STEP)
    net += b"".join(_bytes(row, HIDDEN_STEP) for row in hidden)
    return net + crc32(net).to_bytes(4, "little")


def _bytes(values: Iterable[float], step: float) -> bytes:
    return bytes(min(max(round(value / step) + layout.WEIGHT_BIAS, 0), 255) for value in values)


@cache
def _tables() -> bytes:
    first_shapes = bytes(sum(pieces.TURNS[:kind]) for kind in range(pieces.KINDS + 1))
    shapes = [_shape(8 * kind + turns) for kind in range(pieces.KINDS) for turns in range(pieces.TURNS[kind])]
    grades = bytes(sum(count >= least for least in (1, 2, 3, 5, 10)) for count in range(36))
    gumbel = [-math.log(-math.log((index + 0.5) / 128)) for index in range(128)]
    noise = bytes(round((value - gumbel[0]) / LOGIT_STEP) for value in gumbel)
    odds = bytes(round(255 / math.exp(index / 8)) for index in range(64))
    return bytes(pieces.SHAPES) + first_shapes + b"".join(shapes) + patch_numbers() + grades + noise + odds


def _shape(pose: int) -> bytes:
    shape = pieces.SHAPES[pose]
    edges = pieces.EDGES[shape]
    steps = [*edges, *(step for step in pieces.AROUND[shape] if step not in edges)]
    record = [*pieces.CELLS[shape], pose, pieces.HEIGHT[shape], len(edges), len(steps)]
    return bytes(record + [step + layout.STEP_BIAS for step in steps]).ljust(layout.SHAPE_SIZE, b"\0")


def patch_numbers() -> bytes:
    """Number the 3x3 patches round an empty cell, so that those which differ by a turn or a mirror are one."""

    def least(patch: int) -> int:
        cells = [(bit % 3 - 1, bit // 3 - 1) for bit in range(9) if (patch | 16) >> bit & 1]
        forms = []
        for _ in range(4):
            cells = [(y, -x) for x, y in cells]
            forms += [sum(1 << 4 + mirror * x + 3 * y for x, y in cells) for mirror in (1, -1)]
        return min(forms)

    patches = [least(patch) for patch in range(512)]
    return bytes(map(sorted(set(patches)).index, patches))
