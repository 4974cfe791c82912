"""Files as the console stores them: the contents, and then a line with their checksum."""

from binascii import crc32

# The firmware's own copy is in hal/, which cannot be imported without a `machine`. A test keeps the two alike.
LAST_LINE = b"\n# tetrapad 1 crc32 %08x\n"


def seal(data: bytes) -> bytes:
    return data + LAST_LINE % crc32(data)


def unseal(stored: bytes) -> bytes:
    data = stored[: -len(LAST_LINE % 0)]
    if seal(data) != stored:
        raise ValueError("its checksum is wrong")
    return data
