"""Native twin of `colour_plain`."""

import micropython

from tetrapad.kernels.rows_viper import CELLS, SHAPES

_reached = bytearray(32)


@micropython.viper
def edge_points(own: ptr16, move: int) -> int:
    first = ptr8(SHAPES)[move >> 8 & 63] << 2
    points = 0
    for index in range(first, first + 4):
        cell = (move & 255) + ptr8(CELLS)[index]
        x = cell & 15
        y = cell >> 4
        points += (own[y - 1] >> x & 1) + (own[y + 1] >> x & 1) + (own[y] >> x - 1 & 1) + (own[y] >> x + 1 & 1)
        points -= (0x1002 >> x & 1) + (0x1002 >> y & 1)
    return points


@micropython.viper
def territory(free: ptr16, own: ptr16, room: ptr16, near: ptr16) -> int:
    reached = ptr16(_reached)
    for y in range(1, 13):
        here = own[y - 1] | own[y + 1]
        allowed = free[y] & ((here | own[y] << 1 | own[y] >> 1) ^ 0xFFFF)
        room[y] = allowed
        near[y] = reached[y] = (here << 1 | here >> 1) & allowed
    total = 0
    for step in range(4):
        under = 0
        for y in range(1, 13):
            here = reached[y]
            cells = (under | reached[y + 1] | here << 1 | here >> 1 | (here if step else 0)) & room[y]
            reached[y] = cells
            under = here
            while cells != 0 and step > 0:
                cells &= cells - 1
                total += 1
    return total
