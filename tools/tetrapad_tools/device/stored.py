"""Files in the form that the console's storage keeps them."""

from binascii import crc32

LAST_LINE = b"\n# tetrapad 1 crc32 %08x\n"


def stored(text: str) -> bytes:
    data = text.encode()
    return data + LAST_LINE % crc32(data)
