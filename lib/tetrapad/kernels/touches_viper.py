"""Native twin of `touches_plain`, on row masks."""

from array import array

import micropython
from micropython import const

from tetrapad.kernels.rows_viper import CELLS, SHAPES

_KINDS = b"\0\0\1\1\1\1\2\2\2\2\3\4\4\5\5\5\5\6\6\0\0\2\2\2\2\1\1\1\1\3\6\6\5\5\5\5\4\4"  # by shape: up, then down
_FRAME = const(96)  # where each set of rows starts, after the six layers of pieces
_FREE = const(112)
_NEAR = const(128)
_PLANES = const(140)  # four numbers for each shape and rank, from rank 1


@micropython.viper
def _count(rows: ptr16, first: int, last: int, borrow: int):
    """Add one, or with `borrow` take one, at each spot of these ranks that covers a near cell."""
    cells = ptr8(CELLS)
    for shape in range(19):
        a = cells[4 * shape]
        b = cells[4 * shape + 1]
        c = cells[4 * shape + 2]
        d = cells[4 * shape + 3]
        for y in range(first, last):
            at = _NEAR + y
            carry = rows[at] >> a | rows[at + (b >> 4)] >> (b & 15)
            carry |= rows[at + (c >> 4)] >> (c & 15) | rows[at + (d >> 4)] >> (d & 15)
            at = _PLANES + 48 * shape + (y << 2)
            while carry:
                old = rows[at]
                rows[at] = old ^ carry
                at += 1
                carry &= old ^ borrow if at & 3 else 0


class Touches:
    def __init__(self):
        rows = self._rows = array("H", bytearray(2 * (_PLANES + 4 + 48 * 19)))
        for y in range(1, 13):
            rows[_FRAME + y] = 0x2001
            rows[_FREE + y] = 0x1FFE
            rows[_NEAR + y] = 0x1002
        rows[_FRAME] = rows[_FRAME + 13] = rows[_NEAR + 1] = rows[_NEAR + 12] = 0x1FFE
        _count(self._rows, 1, 13, 0)

    @micropython.viper
    def switch(self, move: int):
        rows = ptr16(self._rows)
        first = ptr8(SHAPES)[move >> 8 & 63] << 2
        layer = 0 if move & 1024 else move >> 10 & 0x70
        for y in range(_NEAR, _NEAR + 16):
            rows[y] = 0
        bit = 0
        for index in range(first, first + 4):
            cell = (move & 255) + ptr8(CELLS)[index]
            y = cell >> 4
            bit = 1 << (cell & 15)
            rows[layer + y] ^= bit
            rows[_FREE + y] ^= bit
            for at in range(_NEAR + y - 1, _NEAR + y + 2):
                rows[at] |= 7 * bit >> 1
        first = (move >> 4 & 15) - 4
        _count(self._rows, first if first > 1 else 1, y + 2 if y < 12 else 13, 0xFFFF if rows[_FREE + y] & bit else 0)

    @micropython.viper
    def _mark_near(self, layers: int):
        rows = ptr16(self._rows)
        under = 0
        here = 0
        for y in range(14):
            over = 0
            for layer in range(7):
                if layers >> layer & 1:
                    over |= rows[(layer << 4) + y]
            if y:
                rows[_NEAR + y - 1] = under | over | here << 1 | here >> 1
            under = here
            here = over

    @micropython.viper
    def pick(self, wish: int, scores: int, below: int) -> int:
        self._mark_near(wish)
        rows = ptr16(self._rows)
        cells = ptr8(CELLS)
        avoid = 0xFFFF if wish & 128 else 0
        least = 0xFFFF if wish & 256 else 0
        found = 0
        beaten = 0  # the best merit so far: 16 more than a score, or than its complement
        for shape in range(18, -1, -1):
            kind = ptr8(_KINDS)[shape + 19 if wish & 1024 else shape]
            if not wish >> 11 + kind & 1:
                continue
            a = cells[4 * shape]
            b = cells[4 * shape + 1]
            c = cells[4 * shape + 2]
            d = cells[4 * shape + 3]
            for y in range(12, 0, -1):
                at = _FREE + y
                fits = rows[at] >> a & rows[at + (b >> 4)] >> (b & 15)
                fits &= rows[at + (c >> 4)] >> (c & 15) & rows[at + (d >> 4)] >> (d & 15)
                at += _NEAR - _FREE
                near = rows[at] >> a | rows[at + (b >> 4)] >> (b & 15)
                fits &= (near | rows[at + (c >> 4)] >> (c & 15) | rows[at + (d >> 4)] >> (d & 15)) ^ avoid
                room = below - (shape << 8 | y << 4)
                if room < 16:
                    fits &= (1 << room) - 1 if room > 0 else 0
                while fits:
                    at = _PLANES + 48 * shape + (y << 2) + 3
                    best = fits
                    merit = 1
                    while merit < 16:
                        merit <<= 1
                        ones = best & (rows[at] ^ least)
                        at -= 1
                        if ones:
                            best = ones
                            merit += 1
                    if merit <= beaten:
                        break
                    score = (merit ^ least) & 15
                    if scores >> score & 1:
                        beaten = merit
                        turns = shape - ptr8(SHAPES)[kind << 3 | wish >> 8 & 4]
                        found = score << 17 | kind << 11 | wish & 1024 | turns << 8 | y << 4
                        while best > 1:
                            best >>= 1
                            found += 1
                        break
                    fits ^= best
        return found
