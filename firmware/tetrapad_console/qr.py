"""Makes a QR code (ISO/IEC 18004) a little at a time: versions 1 to 12, error correction L, and always mask 0.

A code holds `start`, which is any bytes, and then `rest`, in the alphanumeric mode, which takes two thirds of the room.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

ALPHANUMERIC = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:"
LIGHT, DARK = 2, 3  # a module is 0 until it is set

# By version, from 1.
_DATA_BYTES = (19, 34, 55, 80, 108, 136, 156, 194, 232, 274, 324, 370)
_BLOCKS = (1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4)
_CHECK_BYTES = (7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24)  # in each block
_FORMAT = 0x77C4  # says level L and mask 0


def size_for(start: bytes, rest: str) -> int:
    """How many modules wide the code will be, or 0 if none holds so much."""
    for version, room in enumerate(_DATA_BYTES, 1):
        bits = 4 + _count_bits(version)[0] + 8 * len(start)
        if rest:
            bits += 4 + _count_bits(version)[1] + (11 * len(rest) + 1) // 2
        if bits <= 8 * room:
            return 17 + 4 * version
    return 0


def encode(start: bytes, rest: str) -> "Iterator[list[bytearray] | None]":
    """Yields None after each slice of work, and at last the rows of modules."""
    size = size_for(start, rest)
    version = (size - 17) // 4
    data = bytearray(_DATA_BYTES[version - 1])
    yield from _write_data(data, _fields(start, rest, version))
    stream = bytearray()
    yield from _add_checks(stream, data, _BLOCKS[version - 1], _CHECK_BYTES[version - 1])
    rows = [bytearray(size) for _ in range(size)]
    yield from _draw_patterns(rows, version)
    yield from _draw_stream(rows, stream)
    yield rows


def _count_bits(version: int) -> "tuple[int, int]":
    """The width of the length of `start`, and of `rest`."""
    return (8, 9) if version < 10 else (16, 11)


def _fields(start: bytes, rest: str, version: int) -> "Iterator[tuple[int, int]]":
    """Each value, and how many bits it takes. A part begins with its mode and its length."""
    yield 4, 4
    yield len(start), _count_bits(version)[0]
    for byte in start:
        yield byte, 8
    if rest:
        yield 2, 4
        yield len(rest), _count_bits(version)[1]
    for at in range(0, len(rest), 2):
        first = ALPHANUMERIC.index(rest[at])
        yield (45 * first + ALPHANUMERIC.index(rest[at + 1]), 11) if at + 1 < len(rest) else (first, 6)


def _write_data(data: bytearray, fields: "Iterator[tuple[int, int]]") -> "Iterator[None]":
    at = 0
    for value, bits in fields:
        for bit in range(bits - 1, -1, -1):
            data[at >> 3] |= (value >> bit & 1) << 7 - (at & 7)
            at += 1
        yield None
    used = (at + 4 + 7) // 8  # four zero bits end the data, and two bytes take turns to fill what is left
    for at in range(used, len(data)):
        data[at] = 0x11 if (at - used) % 2 else 0xEC


def _add_checks(stream: bytearray, data: bytearray, count: int, checks: int) -> "Iterator[None]":
    """Cut the data into blocks, give each its Reed-Solomon bytes, and deal all of them into the stream in turn."""
    powers, logs, value = bytearray(255), bytearray(256), 1  # in the field of 256, a product is a sum of logs
    for log in range(255):
        powers[log], logs[value] = value, log
        value = value << 1 ^ (0x11D if value > 127 else 0)
    divisor = bytearray([1] + [0] * checks)  # becomes (x - 1)(x - 2)(x - 4)...
    for root in range(checks):
        yield None
        for at in range(root + 1, 0, -1):
            divisor[at] ^= powers[(logs[divisor[at - 1]] + root) % 255]

    blocks, remainders, end = [], [], 0
    for number in range(count):
        block = data[end : end + (len(data) + number) // count]  # the longer ones come last
        end += len(block)
        left = block + bytearray(checks)
        for lead in range(len(block)):
            yield None
            if left[lead]:
                log = logs[left[lead]]
                for at in range(1, checks + 1):
                    left[lead + at] ^= powers[(logs[divisor[at]] + log) % 255]
        blocks.append(block)
        remainders.append(left[len(block) :])
    for parts in (blocks, remainders):
        for at in range(len(parts[-1])):
            yield None
            for part in parts:
                stream.extend(part[at : at + 1])


def _draw_patterns(rows: "list[bytearray]", version: int) -> "Iterator[None]":
    """All that a reader needs to find the code, and to learn its version and its format."""
    size = len(rows)
    for at in range(size):
        rows[6][at] = rows[at][6] = DARK - at % 2
    for x, y in ((3, 3), (size - 4, 3), (3, size - 4)):
        yield None
        _draw_rings(rows, x, y, (DARK, DARK, LIGHT, DARK, LIGHT))
    places = () if version == 1 else (6, size - 7) if version < 7 else (6, size // 2, size - 7)
    for x in places:
        for y in places:
            yield None
            if (x, y) not in ((6, 6), (6, size - 7), (size - 7, 6)):
                _draw_rings(rows, x, y, (DARK, LIGHT, DARK))

    for bit in range(15):
        module = LIGHT + (_FORMAT >> bit & 1)
        rows[bit + (bit > 5) if bit < 8 else size - 15 + bit][8] = module
        rows[8][size - 1 - bit if bit < 8 else 14 - bit + (bit == 8)] = module
    rows[size - 8][8] = DARK
    if version >= 7:
        check = version
        for _ in range(12):
            check = check << 1 ^ (check >> 11) * 0x1F25
        for bit in range(18):
            near, far = bit // 3, size - 11 + bit % 3
            rows[near][far] = rows[far][near] = LIGHT + ((version << 12 | check) >> bit & 1)


def _draw_rings(rows: "list[bytearray]", x: int, y: int, rings: "tuple[int, ...]") -> None:
    reach = len(rings) - 1
    for row in range(max(y - reach, 0), min(y + reach + 1, len(rows))):
        for column in range(max(x - reach, 0), min(x + reach + 1, len(rows))):
            rows[row][column] = rings[max(abs(row - y), abs(column - x))]


def _draw_stream(rows: "list[bytearray]", stream: bytearray) -> "Iterator[None]":
    """Up and down the free modules, two columns at a time from the right. The mask flips every other module."""
    size, at = len(rows), 0
    stream.append(0)  # a few modules may be left over
    for lane in range(size // 2):
        right = size - 1 - 2 * lane
        right -= right <= 6  # column 6 is all pattern
        yield None
        for step in range(size):
            y = step if lane % 2 else size - 1 - step
            for x in range(right, right - 2, -1):
                if not rows[y][x]:
                    rows[y][x] = LIGHT + ((stream[at >> 3] >> 7 - (at & 7) ^ x + y + 1) & 1)
                    at += 1
