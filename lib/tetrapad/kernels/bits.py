"""What the plain kernels share. They hold a set of cells as one long integer, in which bit `square` is that square."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

BOARD = sum(0x1FFE << 16 * rank for rank in range(1, 13))

# MicroPython's integers have neither method.
count: "Callable[[int], int]" = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))
length: "Callable[[int], int]" = getattr(int, "bit_length", lambda bits: len(bin(bits)) - 2)


def bits_at(squares: "Iterable[int]") -> int:
    return sum(1 << square for square in squares)


def beside(cells: int) -> int:
    """The squares that share an edge with one of these."""
    return cells << 1 | cells >> 1 | cells << 16 | cells >> 16


def region_of(seed: int, free: int) -> int:
    region = 0
    while seed != region:
        region = seed
        seed = (seed | beside(seed)) & free
    return region
