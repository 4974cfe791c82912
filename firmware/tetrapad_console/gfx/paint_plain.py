"""The pixel loops in plain Python. `paint_viper` is the native twin, and a test holds them equal.

`strip` holds the pixels of the rectangle `clip`, which is (x, y, width, height). Anything outside it is left out.
"""

from array import array

_GLYPH_STARTS = 4
_GLYPH_COLUMNS = 260


def clear(strip: "array[int]", count: int, colour: int) -> None:
    """Set the first `count` pixels, rounded up to a multiple of 16."""
    count = count + 15 & ~15
    strip[:count] = _run(colour, count)


def _run(colour: int, count: int) -> "array[int]":
    return array("H", bytes((colour & 255, colour >> 8)) * count)


def fill(strip: "array[int]", clip: "array[int]", x: int, y: int, width: int, height: int, colour: int) -> None:
    stride = clip[2]
    left, right = max(x - clip[0], 0), min(x + width - clip[0], stride)
    top, bottom = max(y - clip[1], 0), min(y + height - clip[1], clip[3])
    if left < right and top < bottom:
        run = _run(colour, right - left)
        for start in range(top * stride, bottom * stride, stride):
            strip[start + left : start + right] = run


def _glyph(font: bytes, char: str) -> range:
    """The numbers of a character's columns."""
    at = _GLYPH_STARTS + 2 * ord(char if char < "\x7f" else "?")
    return range(font[at] | font[at + 1] << 8, font[at + 2] | font[at + 3] << 8)


def measure(font: bytes, text: str) -> int:
    return sum(len(_glyph(font, char)) for char in text)


def letters(strip: "array[int]", clip: "array[int]", font: bytes, text: str, x: int, y: int, colour: int) -> int:
    """Draw text with its top left corner at (x, y), and return the x at which it ends."""
    stride, depth = clip[2], font[2]
    y -= clip[1]
    hidden = max(-y, 0)
    rows = min(font[1], clip[3] - y) - hidden
    if rows <= 0:
        return x + measure(font, text)
    for char in text:
        for column in _glyph(font, char):
            if 0 <= x - clip[0] < stride:
                at = _GLYPH_COLUMNS + depth * column
                bits = int.from_bytes(font[at : at + depth], "little") >> hidden & (1 << rows) - 1
                pixel = (y + hidden) * stride + x - clip[0]
                while bits:
                    if bits & 1:
                        strip[pixel] = colour
                    bits >>= 1
                    pixel += stride
            x += 1
    return x


def tiles(
    strip: "array[int]",
    clip: "array[int]",
    sheet: "array[int]",
    strokes: "array[int]",
    looks: "array[int]",
    columns: int,
    rows: int,
    x: int,
    y: int,
) -> None:
    """Draw a grid of cells. `looks` is indexed by square, and `gfx.tiles` describes it, `sheet` and `strokes`."""
    size, stride = strokes[0], clip[2]
    for row in range(rows):
        top = y + row * size - clip[1]
        first, last = max(-top, 0), min(size, clip[3] - top)
        for column in range(columns if first < last else 0):
            look = looks[16 * (rows - row) + column + 1]
            left = x + column * size - clip[0]
            start, stop = max(-left, 0), min(size, stride - left)
            if not look or start >= stop:
                continue
            source = ((look & 15) - 1) * size * size
            for line in range(first, last):
                to, at = (top + line) * stride + left, source + line * size
                strip[to + start : to + stop] = sheet[at + start : at + stop]
            for at in range(strokes[1], len(strokes) if look > 15 else 0, 6):
                bit, across, down, width, height, shade = strokes[at : at + 6]
                if look >> bit & 1:
                    colour = strokes[2 + shade + 4 * (look >> 12 & 15 if bit >= 16 else look & 15)]
                    fill(strip, clip, left + clip[0] + across, top + clip[1] + down, width, height, colour)


def commit(base: "array[int]", wanted: "array[int]", shown: "array[int]", spans: bytearray) -> None:
    """Make `shown` equal to `wanted`, then `wanted` equal to `base`.

    `spans[rank]` is widened to hold the files that changed: the first in its low four bits, the last in the others.
    """
    for rank in range(1, 13):
        row = 16 * rank
        if wanted[row : row + 13] != shown[row : row + 13]:
            for file in range(1, 13):
                if shown[row + file] != wanted[row + file]:
                    shown[row + file] = wanted[row + file]
                    spans[rank] = min(spans[rank] & 15 or file, file) | max(spans[rank] >> 4, file) << 4
        wanted[row + 1 : row + 13] = base[row + 1 : row + 13]
