"""Keeps count of what every possible placement would touch. `touches_viper` is its native twin.

A *spot* is `256 * shape + square`. The counts are binary numbers kept in four *planes*, one for each binary digit,
with a bit for each spot. So one addition counts a new piece for thousands of spots at once.
"""

from tetrapad.kernels.bits import BOARD, beside, bits_at, length
from tetrapad.pieces import AROUND, CELLS, KINDS, SHAPES, TURNS

_EACH_SHAPE = bits_at(range(0, 256 * len(CELLS), 256))
_FRAME = beside(BOARD) & ~BOARD
_SPOTS = BOARD * _EACH_SHAPE
_CELLS = [bits_at(cells) for cells in CELLS]
_USING = [
    (cell, sum(BOARD << 256 * shape for shape in range(len(CELLS)) if cell in CELLS[shape]))
    for cell in set(b"".join(CELLS))
]
_POSES = {
    (face, SHAPES[8 * kind + face + turns]): 8 * kind + face + turns
    for kind in range(KINDS)
    for turns in range(TURNS[kind])
    for face in (0, 4)
}
_spots_of: "dict[int, int]" = {}  # by kinds and face


def _covering(cells: int) -> int:
    """The spots at which a piece would cover one of these cells."""
    copies = int.from_bytes(cells.to_bytes(32, "little") * len(CELLS), "little")
    spots = 0
    for cell, shapes in _USING:
        spots |= copies >> cell & shapes
    return spots


_ON_BOARD = _SPOTS & ~_covering((1 << 256) - 1 ^ BOARD)
# By shape, the spots that touch a piece on square 68, which is far enough in for none to be negative.
_TOUCHING = [
    sum(
        bits_at({68 + step - cell for step in AROUND[shape] for cell in CELLS[other]}) << 256 * other
        for other in range(len(CELLS))
    )
    for shape in range(len(CELLS))
]


class Touches:
    def __init__(self) -> None:
        self._layers = [0, 0, 0, 0, 0, 0, _FRAME]  # face-down cells, face-up cells of each colour, and the frame
        self._covered = 0
        self._planes = [_covering(beside(_FRAME) & BOARD), 0, 0, 0]

    def switch(self, move: int) -> None:
        """Put a piece down, or lift it if it is down. The move names its colour."""
        shape, square = SHAPES[move >> 8 & 63], move & 255
        cells = _CELLS[shape] << square
        lifting = self._covered & cells
        self._covered ^= cells
        self._layers[0 if move & 1024 else move >> 14 & 7] ^= cells
        carry = _TOUCHING[shape] << square >> 68
        planes = self._planes
        for digit in range(4):
            old = planes[digit]
            planes[digit] = old ^ carry
            carry &= planes[digit] if lifting else old

    def pick(self, wish: int, scores: int, below: int) -> int:
        """The placement that touches most, as `score << 17 | move`, or 0. Of equals, the one at the highest spot.

        `scores` has a bit for each score allowed, and only spots under `below` count. `wish` has these bits:
        0-6 the layers to share an edge with, 7 avoid them instead, 8 touch least instead, 10 face down,
        11-17 the kinds in hand.
        """
        face = wish >> 8 & 4
        if wish >> 10 not in _spots_of:
            held = [shape for (side, shape), pose in _POSES.items() if side == face and wish >> 11 + (pose >> 3) & 1]
            _spots_of[wish >> 10] = sum(BOARD << 256 * shape for shape in held) & _ON_BOARD
        wanted = 0
        for layer, cells in enumerate(self._layers):
            if wish >> layer & 1:
                wanted |= cells
        near = beside(wanted) & BOARD
        spots = _spots_of[wish >> 10] & (1 << below) - 1
        spots ^= spots & _covering(self._covered | near if wish & 128 else self._covered)
        if not wish & 128:
            spots &= _covering(near)
        while spots:
            best, score = spots, 0
            for digit in (3, 2, 1, 0):
                ones = best & self._planes[digit]
                if ones == best if wish & 256 else ones:
                    best = ones
                    score |= 1 << digit
                else:
                    best ^= ones
            if scores >> score & 1:
                spot = length(best) - 1
                return score << 17 | _POSES[face, spot >> 8] << 8 | spot & 255
            spots ^= best
        return 0
