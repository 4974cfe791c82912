"""Native twin of `fits_plain`."""

import micropython

from tetrapad.kernels.rows_viper import CELLS, SHAPES, TURNS

_weights = bytearray(224)


@micropython.viper
def switch(rows: ptr16, move: int):
    first = ptr8(SHAPES)[move >> 8 & 63] << 2
    cells = ptr8(CELLS)
    for index in range(first, first + 4):
        cell = (move & 255) + cells[index]
        rows[cell >> 4] ^= 1 << (cell & 15)


@micropython.viper
def mark_near(free: ptr16, near: ptr16):
    under = 0
    for y in range(1, 13):
        here = free[y] ^ 0x1FFE
        over = free[y + 1] ^ 0x1FFE if y < 12 else 0
        near[y] = (under | over | here << 1 | here >> 1) & free[y]
        under = here
    weights = ptr32(_weights)
    for y in range(56):
        weights[y] = 0x10101010


@micropython.viper
def weigh(rows: ptr16, inside: int, outside: int):
    weights = ptr8(_weights)
    for y in range(1, 13):
        cells = rows[y]
        at = y << 4
        while cells:
            if cells & 1:
                weights[at] += inside
                if outside:
                    weights[at - 1] += outside
                    weights[at + 1] += outside
                    weights[at - 16] += outside
                    weights[at + 16] += outside
            cells >>= 1
            at += 1


@micropython.viper
def heaviest(room: ptr16, near: ptr16, wish: int, below: int, found: ptr32) -> int:
    weights = ptr8(_weights)
    cells = ptr8(CELLS)
    most = wish >> 21
    count = 0
    least = 0
    for kind in range(7):
        for pose in range(kind << 3, (kind << 3) + ptr8(TURNS)[kind] if wish >> 14 + kind & 1 else 0):
            at = ptr8(SHAPES)[pose] << 2
            a = cells[at]
            b = cells[at + 1]
            c = cells[at + 2]
            d = cells[at + 3]
            for y in range(1, 13):
                fits = room[y] >> a & room[y + (b >> 4)] >> (b & 15)
                if fits:
                    fits &= room[y + (c >> 4)] >> (c & 15) & room[y + (d >> 4)] >> (d & 15)
                    at = near[y] >> a | near[y + (b >> 4)] >> (b & 15)
                    fits &= at | near[y + (c >> 4)] >> (c & 15) | near[y + (d >> 4)] >> (d & 15)
                at = y << 4
                while fits:
                    if fits & 1:
                        key = weights[at + a] + weights[at + b] + weights[at + c] + weights[at + d] << 14
                        key |= (pose << 8 | at) ^ wish & 0x3FFF
                        if key > least and key < below:
                            if count < most:
                                count += 1
                            place = count - 1
                            while place > 0 and found[place - 1] < key:
                                found[place] = found[place - 1]
                                place -= 1
                            found[place] = key
                            if count == most:
                                least = found[most - 1]
                    fits >>= 1
                    at += 1
    return count
