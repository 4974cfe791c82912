"""Lays pieces of data into the blocks of a littlefs file, so that each piece lies in one block, unbroken."""

from collections.abc import Sequence

from tetrapad_tools.errors import CommandError

BLOCK = 4096
ERASED = b"\xff"
ALIGNMENT = 8
LARGEST = BLOCK - 64  # what any block has room for


def skipped(index: int) -> int:
    """The bytes that littlefs keeps at the start of a file's block: a word for each power of 2 that divides `index`."""
    return 4 * (index & -index).bit_length()


def file_size(count: int) -> int:
    return sum(BLOCK - skipped(index) for index in range(count))


class Pages:
    def __init__(self, addresses: Sequence[int]) -> None:
        """`addresses` says where each block of the file is. The order of the pieces does not depend on it."""
        self._addresses = addresses
        self.blocks: list[bytearray] = []

    def add(self, data: bytes) -> int:
        """Returns the address of the piece."""
        if len(data) > LARGEST:
            raise CommandError(f"a table of {len(data)} bytes does not fit in a block of the image. Use --plain")
        index = next((at for at, block in enumerate(self.blocks) if len(block) + len(data) <= BLOCK), len(self.blocks))
        if index == len(self.blocks):
            self.blocks.append(bytearray(_padded(ERASED * skipped(index))))
        address = self._addresses[index] + len(self.blocks[index])
        self.blocks[index] += _padded(data)
        return address

    def file(self) -> bytes:
        return b"".join(block.ljust(BLOCK, ERASED)[skipped(index) :] for index, block in enumerate(self.blocks))


def _padded(data: bytes) -> bytes:
    return data + ERASED * (-len(data) % ALIGNMENT)
