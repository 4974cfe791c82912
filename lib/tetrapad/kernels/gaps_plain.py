"""Judges the empty cells of a board. `gaps_viper` is its native twin."""

from tetrapad.kernels.bits import beside, bits_at, count, region_of
from tetrapad.pieces import CELLS, KINDS, SHAPES, TURNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_LOWER = (1 << 16 * 7) - 1
_CELLS = [bits_at(cells) for cells in CELLS]
_SHAPES_OF = [[CELLS[SHAPES[8 * kind + turns]] for turns in range(TURNS[kind])] for kind in range(KINDS)]


def parts(free: "array[int]", move: int, enemy: int) -> int:
    """What the regions beside a piece are like. It is already down, and `enemy` is the seat whose half matters.

    Bit 0 says that there are two or more, bit 1 that one lies wholly in that half, and bit 2 that one is a single cell.
    """
    cells = int.from_bytes(free, "little")
    seeds = beside(_CELLS[SHAPES[move >> 8 & 63]] << (move & 255)) & cells
    found = 0
    while seeds:
        region = region_of(seeds & -seeds, cells)
        seeds &= ~region
        found |= bool(seeds) | (not region & (_LOWER if enemy else ~_LOWER)) << 1 | (count(region) == 1) << 2
    return found


def survey(free: "array[int]", kinds: int, found: bytearray) -> None:
    """Write four figures for the lower half into `found`, and then four for the upper half.

    They are: the empty cells; the edges between them and anything else; how many of them no piece of these `kinds`
    will ever fill; and how many lie in blind alleys, where there is little choice of piece. A ninth figure counts
    the cells that will be left over in regions that reach into both halves.
    """
    cells = int.from_bytes(free, "little")
    for at, half in ((0, cells & _LOWER), (4, cells & ~_LOWER)):
        found[at] = empty = count(half)
        inner = 2 * count(half & cells >> 1) + count(half & cells >> 16) + count(half & cells << 16)
        found[at + 1] = 4 * empty - inner
        found[at + 2] = found[at + 3] = found[8] = 0
    if kinds != 127:
        lost = cells & ~_coverable(cells, kinds)
        found[2], found[6] = count(lost & _LOWER), count(lost & ~_LOWER)
        cells ^= lost

    # A cell with one free neighbour can only go in a piece with that neighbour, which then carries it as a load.
    loads: dict[int, int] = {}
    while True:
        left, right, under, over = cells << 1, cells >> 1, cells << 16, cells >> 16
        ends = cells & ~(left & right | under & over | (left | right) & (under | over))
        if not ends:
            break
        end = ends & -ends
        at = 0 if end & _LOWER else 4
        load = loads.pop(end, 0) + 1
        cells ^= end
        found[at + 3] += 1
        inner = beside(end) & cells
        if inner:
            loads[inner] = load = loads.get(inner, 0) + load
            if load >= 3:  # with the cell that carries it, that is a whole piece
                cells ^= inner
                del loads[inner]
                load -= 3
            else:
                load = 0
        found[at + 2] += load

    while cells:
        region = region_of(cells & -cells, cells)
        cells ^= region
        odd = count(region) + sum([load for cell, load in loads.items() if cell & region]) & 3
        found[6 if not region & _LOWER else 8 if region > _LOWER else 2] += odd


def _coverable(cells: int, kinds: int) -> int:
    covered = 0
    for kind in range(KINDS):
        for a, b, c, d in _SHAPES_OF[kind] if kinds >> kind & 1 else ():
            fits = cells >> a & cells >> b & cells >> c & cells >> d
            covered |= fits << a | fits << b | fits << c | fits << d
    return covered
