"""Finds the placements that cover the heaviest cells. `fits_viper` is its native twin.

The weights are one long integer with a byte for each square, so that one addition weighs a shape everywhere at once.
"""

from tetrapad.kernels.bits import BOARD, beside
from tetrapad.pieces import CELLS, KINDS, SHAPES, TURNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_LANES = 16 * 14
_BYTES = [bytes(number >> bit & 1 for bit in range(8)) for number in range(256)]
_EVEN = 16 * int.from_bytes(b"\1" * _LANES, "little")
_SHIFTS = [[8 * cell for cell in CELLS[shape]] for shape in SHAPES]
_ALONE = [bytes([weight]) for weight in range(256)]
_weights = [_EVEN]


def _spread(rows: "array[int]") -> int:
    return int.from_bytes(b"".join([_BYTES[byte] for byte in bytes(rows)]), "little")


def switch(rows: "array[int]", move: int) -> None:
    """Switch the four cells of a placement: on if they were off, and off if they were on."""
    square = move & 255
    for cell in CELLS[SHAPES[move >> 8 & 63]]:
        rows[square + cell >> 4] ^= 1 << (square + cell & 15)


def mark_near(free: "array[int]", near: "array[int]") -> None:
    """Write into `near` the free cells that share an edge with a piece, and give every cell a weight of 16."""
    cells = int.from_bytes(free, "little")
    cells &= beside(BOARD ^ cells)
    for rank in range(1, 13):
        near[rank] = cells >> 16 * rank & 0xFFFF
    _weights[0] = _EVEN


def weigh(rows: "array[int]", inside: int, outside: int) -> None:
    """Add `inside` to the weight of each of these cells, and `outside` to that of its four neighbours.

    The cells are on the board, and every weight must end up from 1 to 63.
    """
    cells = _spread(rows)
    _weights[0] += cells * inside + ((cells << 8) + (cells >> 8) + (cells << 128) + (cells >> 128)) * outside


def heaviest(room: "array[int]", near: "array[int]", wish: int, below: int, found: "array[int]") -> int:
    """Find the heaviest placements that lie in `room` and cover a cell of `near`, and return how many they are.

    `wish` is `most << 21 | kinds << 14 | salt`. `found` gets each as `weight << 14 | move ^ salt`, highest first, so
    the salt settles ties. Only those under `below` count.
    """
    most, salt = wish >> 21, wish & 0x3FFF
    free, wanted, weights = _spread(room) * 255, _spread(near) * 255, _weights[0]
    poses, tables = [], []
    for kind in range(KINDS):
        for pose in range(8 * kind, 8 * kind + TURNS[kind]) if wish >> 14 + kind & 1 else ():
            a, b, c, d = _SHIFTS[pose]
            fits = free >> a & free >> b & free >> c & free >> d
            if fits:
                fits &= wanted >> a | wanted >> b | wanted >> c | wanted >> d
                fits &= (weights >> a) + (weights >> b) + (weights >> c) + (weights >> d)
                poses.append(pose << 8)
                tables.append(fits.to_bytes(_LANES, "little"))
    table = b"".join(tables)
    keys: list[int] = []
    for weight in sorted(set(table.replace(bytes(8), b"")) - {0}, reverse=True):
        if len(keys) >= most:
            break
        at = table.find(_ALONE[weight])
        while at >= 0:
            key = weight << 14 | (poses[at // _LANES] | at % _LANES) ^ salt
            if key < below:
                keys.append(key)
            at = table.find(_ALONE[weight], at + 1)
    keys.sort(reverse=True)
    for index, key in enumerate(keys[:most]):
        found[index] = key
    return min(len(keys), most)
