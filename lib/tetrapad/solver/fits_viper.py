"""Native twin of `fits_plain`, on row masks."""

import micropython

from tetrapad.kernels.rows_viper import CELLS, SHAPES, TURNS, take_region

_AWKWARD = b"\x01\x00\x00\x01\x01\x00\x01"  # I, O, S and Z
_rest = bytearray(32)
_region = bytearray(32)


@micropython.viper
def _tightest(region: ptr16, start: int) -> int:
    best = 0
    best_merit = 0
    for row in range(1, 13):
        cells = region[row]
        if cells:
            below = region[row - 1]
            above = region[row + 1]
            tight = cells ^ (cells & (cells << 1 & cells >> 1 | below & above))
            ends = tight ^ (tight & (cells << 1 | cells >> 1) & (below | above))
            merit = 2 if row >= start else 1
            if ends:
                tight = ends
                merit += 2
            if tight != 0 and merit > best_merit:
                best_merit = merit
                best = row << 4
                while not tight >> (best & 15) & 1:
                    best += 1
    return best


@micropython.viper
def survey(free: ptr16, start: int, found: ptr8) -> int:
    rest = ptr16(_rest)
    region = ptr16(_region)
    odd = 0
    for row in range(16):
        cells = free[row]
        rest[row] = cells
        cells &= 0xAAAA
        while cells:
            cells &= cells - 1
            odd += 1
    found[2] = odd
    found[0] = 0
    least = 255
    tees = 0
    for first in range(1, 13):
        while rest[first]:
            square = first << 4
            while not rest[first] >> (square & 15) & 1:
                square += 1
            size = int(take_region(_rest, _region, square))
            if size & 3:
                return 0
            black = 0
            for row in range(first, 13):
                cells = region[row] & 0x5555 << (row & 1)
                while cells:
                    cells &= cells - 1
                    black += 1
            half = size >> 1
            tees += black - half if black > half else half - black
            if size < least:
                least = size
                found[0] = int(_tightest(_region, start))
    found[1] = tees
    return least


@micropython.viper
def next_fit(free: ptr16, square: int, stock: ptr8, salt: int, after: int) -> int:
    cells = ptr8(CELLS)
    shapes = ptr8(SHAPES)
    turns = ptr8(TURNS)
    awkward = ptr8(_AWKWARD)
    best = 0
    for kind in range(7):
        ways = turns[kind] << 2 if stock[kind] else 0
        for way in range(ways):
            first = shapes[8 * kind + (way >> 2)] << 2
            corner = square - cells[first + (way & 3)]
            if corner > 0:
                for index in range(first, first + 4):
                    cell = corner + cells[index]
                    if not free[cell >> 4] >> (cell & 15) & 1:
                        break
                else:
                    name = kind << 4 | way
                    rank = 4 * (stock[kind] + awkward[kind]) + ((name + square) * salt >> 3 & 7) << 7 | name
                    if rank > best and rank < after:
                        best = rank
    return best
