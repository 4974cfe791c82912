"""Native twin of `paint_plain`, which says what each function does.

Viper keeps a function's first three names in registers, so the pointers that the inner loops use come first.
"""

import micropython


@micropython.viper
def clear(strip: ptr32, count: int, colour: int):
    colour |= colour << 16
    while count > 0:
        strip[0] = colour
        strip[1] = colour
        strip[2] = colour
        strip[3] = colour
        strip[4] = colour
        strip[5] = colour
        strip[6] = colour
        strip[7] = colour
        strip = ptr32(int(strip) + 32)
        count -= 16


@micropython.viper
def fill(strip: ptr16, clip: ptr32, x: int, y: int, width: int, height: int, colour: int):
    stride = clip[2]
    x -= clip[0]
    y -= clip[1]
    right = x + width if x + width < stride else stride
    bottom = y + height if y + height < clip[3] else clip[3]
    if x < 0:
        x = 0
    if y < 0:
        y = 0
    width = right - x
    row = int(strip) + 2 * (y * stride + x)
    while y < bottom:
        strip = ptr16(row)
        x = width
        while x >= 4:
            strip[0] = colour
            strip[1] = colour
            strip[2] = colour
            strip[3] = colour
            strip = ptr16(int(strip) + 8)
            x -= 4
        while x > 0:
            x -= 1
            strip[x] = colour
        row += 2 * stride
        y += 1


@micropython.viper
def measure(font: ptr16, text: object) -> int:
    utf8 = ptr8(text)
    left = int(len(text))
    width = 0
    at = 0
    while left:
        code = utf8[at]
        at += 1
        if code & 0xC0 != 0x80:
            left -= 1
            if code > 126:
                code = 63
            width += font[code + 3] - font[code + 2]
    return width


@micropython.viper
def letters(strip: ptr16, clip: ptr32, font: ptr8, text: object, x: int, y: int, colour: int) -> int:
    stride = clip[2]
    depth = font[2]
    starts = ptr16(font)
    utf8 = ptr8(text)
    left = int(len(text))
    x -= clip[0]
    y -= clip[1]
    hidden = 0 - y if y < 0 else 0
    rows = (font[1] if font[1] < clip[3] - y else clip[3] - y) - hidden
    top = (y + hidden) * stride
    at = 0
    while left:
        code = utf8[at]
        at += 1
        if code & 0xC0 == 0x80:
            continue
        left -= 1
        if code > 126:
            code = 63
        column = 260 + depth * starts[code + 2]
        end = x + starts[code + 3] - starts[code + 2]
        while x < end and rows > 0:
            if x >= 0 and x < stride:
                bits = font[column] | font[column + 1] << 8
                if depth > 2:
                    bits |= font[column + 2] << 16
                bits = bits >> hidden & (1 << rows) - 1
                pixel = top + x
                while bits:
                    if bits & 1:
                        strip[pixel] = colour
                    bits >>= 1
                    pixel += stride
            column += depth
            x += 1
        x = end
    return x + clip[0]


@micropython.viper
def tiles(
    strip: ptr16,
    clip: ptr32,
    sheet: ptr16,
    strokes: object,
    looks: ptr32,
    columns: int,
    rows: int,
    x: int,
    y: int,
):
    table = ptr16(strokes)
    table_end = int(table) + 2 * int(len(strokes))
    size = table[0]
    stride = clip[2]
    step = 2 * stride
    strip_start = int(strip)
    sheet_start = int(sheet)
    for row in range(rows):
        top = y + row * size - clip[1]
        first = 0 - top if top < 0 else 0
        last = size if size < clip[3] - top else clip[3] - top
        if first >= last:
            continue
        for column in range(columns):
            look = looks[16 * (rows - row) + column + 1]
            left = x + column * size - clip[0]
            start = 0 - left if left < 0 else 0
            stop = size if size < stride - left else stride - left
            if look == 0 or start >= stop:
                continue
            corner = strip_start + 2 * (top * stride + left)
            to = corner + first * step + 2 * start
            at = sheet_start + 2 * ((((look & 15) - 1) * size + first) * size + start)
            end = corner + last * step
            while to < end:
                strip = ptr16(to)
                sheet = ptr16(at)
                count = stop - start
                while count >= 8:
                    strip[0] = sheet[0]
                    strip[1] = sheet[1]
                    strip[2] = sheet[2]
                    strip[3] = sheet[3]
                    strip[4] = sheet[4]
                    strip[5] = sheet[5]
                    strip[6] = sheet[6]
                    strip[7] = sheet[7]
                    strip = ptr16(int(strip) + 16)
                    sheet = ptr16(int(sheet) + 16)
                    count -= 8
                while count > 0:
                    count -= 1
                    strip[count] = sheet[count]
                to += step
                at += 2 * size
            sheet = ptr16(int(table) + 2 * table[1])
            while look > 15 and int(sheet) < table_end:
                bit = sheet[0]
                if look >> bit & 1:
                    colour = table[2 + sheet[5] + 4 * (look >> 12 & 15 if bit >= 16 else look & 15)]
                    across = sheet[1] if sheet[1] > start else start
                    width = (sheet[1] + sheet[3] if sheet[1] + sheet[3] < stop else stop) - across
                    to = corner + 2 * across + step * (sheet[2] if sheet[2] > first else first)
                    end = corner + step * (sheet[2] + sheet[4] if sheet[2] + sheet[4] < last else last)
                    while to < end:
                        strip = ptr16(to)
                        count = width
                        while count > 0:
                            count -= 1
                            strip[count] = colour
                        to += step
                elif bit >= 16 and look >> 16 == 0:
                    break
                sheet = ptr16(int(sheet) + 12)


@micropython.viper
def commit(base: ptr32, wanted: ptr32, shown: ptr32, spans: ptr8):
    for rank in range(1, 13):
        for file in range(1, 13):
            square = 16 * rank + file
            if shown[square] != wanted[square]:
                shown[square] = wanted[square]
                first = spans[rank] & 15
                last = spans[rank] >> 4
                if first == 0 or file < first:
                    first = file
                spans[rank] = first | (file if file > last else last) << 4
            wanted[square] = base[square]
