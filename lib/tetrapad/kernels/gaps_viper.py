"""Native twin of `gaps_plain`."""

import micropython

from tetrapad.kernels.rows_viper import CELLS, SHAPES, TURNS, take_region

_rest = bytearray(32)
_region = bytearray(32)
_loads = bytearray(224)


@micropython.viper
def _halves(rows: ptr16) -> int:
    """Bit 0 if any of these cells is in the lower half, and bit 1 if any is in the upper."""
    found = 0
    for y in range(1, 13):
        if rows[y]:
            found |= 1 if y < 7 else 2
    return found


@micropython.viper
def parts(free: ptr16, move: int, enemy: int) -> int:
    rest = ptr16(_rest)
    for y in range(16):
        rest[y] = free[y]
    first = ptr8(SHAPES)[move >> 8 & 63] << 4
    found = 0
    seen = 0
    for way in range(first, first + 16):
        cell = (move & 255) + ptr8(CELLS)[way >> 2] + ptr8(b"\x00\x0f\x11\x20")[way & 3] - 16
        if rest[cell >> 4] >> (cell & 15) & 1:
            found |= seen | (4 if int(take_region(_rest, _region, cell)) == 1 else 0)
            seen = 1
            if int(_halves(_region)) == 1 + enemy:
                found |= 2
    return found


@micropython.viper
def _mark_coverable(free: ptr16, rest: ptr16, kinds: int):
    cells = ptr8(CELLS)
    for y in range(16):
        rest[y] = free[y] if kinds == 127 else 0
    for kind in range(0 if kinds == 127 else 7):
        for pose in range(ptr8(TURNS)[kind] if kinds >> kind & 1 else 0):
            first = ptr8(SHAPES)[(kind << 3) + pose] << 2
            for y in range(1, 13):
                fits = 0xFFFF
                at = first
                while fits != 0 and at < first + 4:
                    fits &= free[y + (cells[at] >> 4)] >> (cells[at] & 15)
                    at += 1
                while fits != 0 and at > first:
                    at -= 1
                    rest[y + (cells[at] >> 4)] |= fits << (cells[at] & 15)


@micropython.viper
def _peel(rest: ptr16, loads: ptr8, found: ptr8):
    y = 1
    while y < 13:
        here = rest[y]
        under = rest[y - 1]
        over = rest[y + 1]
        ends = here ^ here & (here << 1 & here >> 1 | under & over | (here << 1 | here >> 1) & (under | over))
        if not ends:
            y += 1
            continue
        cell = y << 4
        end = 1
        while not ends & end:
            end <<= 1
            cell += 1
        at = 2 if y < 7 else 6
        load = loads[cell] + 1
        loads[cell] = 0
        rest[y] = here ^ end
        found[at + 1] += 1
        inner = cell - 16 if under & end else cell + 16 if over & end else cell + 1 if here >> 1 & end else cell - 1
        end = 1 << (inner & 15)
        if rest[inner >> 4] & end:
            load += loads[inner]
            if load >= 3:
                rest[inner >> 4] ^= end
                loads[inner] = 0
                load -= 3
            else:
                loads[inner] = load
                load = 0
        found[at] += load
        y = y - 2 if y > 2 else 1


@micropython.viper
def survey(free: ptr16, kinds: int, found: ptr8):
    rest = ptr16(_rest)
    region = ptr16(_region)
    loads = ptr8(_loads)
    _mark_coverable(free, _rest, kinds)
    for at in range(9):
        found[at] = 0
    for y in range(1, 13):
        at = 0 if y < 7 else 4
        here = free[y]
        under = here & free[y - 1]
        over = here & free[y + 1]
        live = rest[y]
        while here:
            others = here & here - 1
            cell = here ^ others
            found[at] += 1
            found[at + 1] += (0 if others & cell << 1 else 2) + (0 if under & cell else 1) + (0 if over & cell else 1)
            if not live & cell:
                found[at + 2] += 1
            here = others
    _peel(_rest, _loads, found)
    for first in range(1, 13):
        while rest[first]:
            cell = first << 4
            while not rest[first] >> (cell & 15) & 1:
                cell += 1
            size = int(take_region(_rest, _region, cell))
            for y in range(first, 13):
                here = region[y]
                cell = y << 4
                while here:
                    if here & 1:
                        size += loads[cell]
                        loads[cell] = 0
                    here >>= 1
                    cell += 1
            at = int(_halves(_region))
            found[4 * at - 2 if at < 3 else 8] += size & 3
