"""The solver's inner loops, on a whole board held as one long integer. `fits_viper` is their native twin."""

from tetrapad.pieces import CELLS, EDGE_STEPS, KINDS, LETTERS, SHAPES, STRIDE, TURNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable, Iterable

_BLACK = int.from_bytes(b"\x55\x55\xaa\xaa" * 8, "little")
_ODD_FILES = int.from_bytes(b"\xaa" * 32, "little")
_MIDDLE = 3 * STRIDE  # the bit for the square to be covered, in a window that reaches as far as a piece can
_WINDOW = (2 << 2 * _MIDDLE) - 1

_count: "Callable[[int], int]" = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))


def _bits(steps: "Iterable[int]", anchor: int = 0) -> int:
    return sum(1 << _MIDDLE + step - anchor for step in steps)


_BESIDE = _bits(EDGE_STEPS)


def _ways_to_cover() -> "dict[int, list[tuple[int, int, int, int]]]":
    """The cells, kind, bonus and name of each way to cover a square, by which of its four neighbours are free."""
    ways = []
    for kind in range(KINDS):
        bonus = 1 if LETTERS[kind] in "IOSZ" else 0
        for turns in range(TURNS[kind]):
            cells = CELLS[SHAPES[8 * kind + turns]]
            ways += [(_bits(cells, cells[index]), kind, bonus, kind << 4 | turns << 2 | index) for index in range(4)]
    patterns = [_bits(step for bit, step in enumerate(EDGE_STEPS) if number >> bit & 1) for number in range(16)]
    return {free: [way for way in ways if not way[0] & (_BESIDE ^ free)] for free in patterns}


_WAYS = _ways_to_cover()


def survey(free: "array[int]", start: int, found: bytearray) -> int:
    """The size of the smallest region: 0 if any is no multiple of four, and 255 if there is none.

    Unless it is 0, `found` gets three numbers. The first is that region's tightest square: a dead end or else a
    corner, looking from the rank `start` upwards and then round. The second is the fewest T pieces that would even
    out every region's chessboard colours. The third is the number of free cells on odd files.
    """
    rest = int.from_bytes(free, "little")
    found[2] = _count(rest & _ODD_FILES)
    least, smallest, tees = 255, 0, 0
    while rest:
        region, before = rest & -rest, 0
        while region != before:
            before = region
            # Adding a bit to a run of ones carries along all of it, and so crosses a rank in one step.
            region = (region | (region + rest) ^ rest | region >> 1 | region << 16 | region >> 16) & rest
        size = _count(region)
        if size & 3:
            return 0
        tees += abs(_count(region & _BLACK) - (size >> 1))
        if size < least:
            least, smallest = size, region
        rest ^= region
    left, right, below, above = smallest << 1, smallest >> 1, smallest << 16, smallest >> 16
    corners = smallest & ~(left & right | below & above)
    tight = corners & ~((left | right) & (below | above)) or corners
    tight = tight >> STRIDE * start << STRIDE * start or tight
    found[0] = _count((tight & -tight) - 1) if tight else 0
    found[1] = tees
    return least


def next_fit(free: "array[int]", square: int, stock: bytearray, salt: int, after: int) -> int:
    """The best way to cover a square that ranks below `after`, or 0. `search.placement` turns it into a move.

    Plentiful kinds rank highest, and the awkward I, O, S and Z count one extra, so that a varied and handy few
    are left for the end. `salt` stirs the order a little.
    """
    window = int.from_bytes(free, "little") << _MIDDLE >> square & _WINDOW
    best = 0
    for cells, kind, bonus, name in _WAYS[window & _BESIDE]:
        if cells & window == cells and stock[kind]:
            rank = 4 * (stock[kind] + bonus) + ((name + square) * salt >> 3 & 7) << 7 | name
            if best < rank < after:
                best = rank
    return best
