"""Reasons why a position cannot be filled that a person can check by looking at it."""

from tetrapad.board import no_rows
from tetrapad.pieces import STRIDE, T
from tetrapad.solver import IMPOSSIBLE, Answer
from tetrapad.solver.search import J, L, Position, explore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

ODD_REGION = "Gap is no multiple of 4"
TOO_FEW = "Too few pieces are left"
BARE_CELL = "No piece can cover this"
CHESSBOARD = "Ts fail the chess test"
STRIPES = "J and L fail the stripe test"
BARE_REGION = "No pieces can fill this gap"

_BLACK = (0x5555, 0xAAAA)  # on even ranks, and on odd ones
_ODD_FILES = (0xAAAA, 0xAAAA)
_REGION_STEPS = 60  # a gap that takes longer to rule out is left to the full search


def find_obstacle(position: Position) -> "Iterator[Answer | None]":
    """Yield None between slices of work, and last of all the plainest obstacle, if there is one."""
    for look in (_odd_region, _too_few, _bare_cell, _chessboard, _stripes, _bare_region):
        for answer in look(position):
            yield answer
            if answer:
                return


def _because(reason: str, marked: "dict[int, array[int]]") -> Answer:
    answer = Answer(IMPOSSIBLE, reason=reason)
    answer.marked = marked
    return answer


def _regions(position: Position) -> "list[tuple[int, int, array[int]]]":
    """The size, board and row masks of every region, smallest first."""
    regions = [(size, number, rows) for number, board in enumerate(position.boards) for size, rows in board.regions()]
    return sorted(regions, key=lambda region: region[0])


def _shaded(rows: "array[int]", pattern: "tuple[int, int]") -> "array[int]":
    shaded = no_rows()
    for rank in range(len(rows)):
        shaded[rank] = rows[rank] & pattern[rank & 1]
    return shaded


def _shade_all(position: Position, pattern: "tuple[int, int]") -> "dict[int, array[int]]":
    return {number: _shaded(board.free, pattern) for number, board in enumerate(position.boards)}


def _count(rows: "array[int]") -> int:
    return sum(bin(row).count("1") for row in rows)


def _odd_region(position: Position) -> "Iterator[Answer | None]":
    for size, number, rows in _regions(position):
        yield _because(ODD_REGION, {number: rows}) if size % 4 else None


def _too_few(position: Position) -> "Iterator[Answer | None]":
    yield _because(TOO_FEW, {}) if position.spare < 0 else None


def _bare_cell(position: Position) -> "Iterator[Answer | None]":
    stock = position.stock()
    for number, board in enumerate(position.boards):
        for square in range(STRIDE, STRIDE * (board.height + 1)):
            if not board.cells[square]:
                if not position.fit(board.free, number, square, stock):
                    cell = no_rows()
                    cell[square >> 4] = 1 << (square & 15)
                    yield _because(BARE_CELL, {number: cell})
                yield None


def _chessboard(position: Position) -> "Iterator[Answer | None]":
    """On a chessboard a T covers three cells of one colour, and every other piece covers two of each.

    So a region needs a T for each black cell that it has over or under half, and any other Ts must go in pairs.
    """
    needed = 0
    for size, _, rows in _regions(position):
        needed += abs(_count(_shaded(rows, _BLACK)) - size // 2)
        yield None
    extra = position.hand.count(T) - needed
    if extra < 0 or (extra % 2 and not position.spare):
        yield _because(CHESSBOARD, _shade_all(position, _BLACK))


def _stripes(position: Position) -> "Iterator[Answer | None]":
    """Shade every other file. A J or an L covers an odd number of shaded cells, and an I, O, S or Z an even number."""
    hand = position.hand
    if not position.spare and not hand.count(T):
        marked = _shade_all(position, _ODD_FILES)
        if (sum(_count(rows) for rows in marked.values()) + hand.count(J) + hand.count(L)) % 2:
            yield _because(STRIPES, marked)


def _bare_region(position: Position) -> "Iterator[Answer | None]":
    """Offer the whole hand to each region by itself."""
    regions = _regions(position)
    for size, number, rows in regions if len(regions) > 1 else ():
        alone = position.boards[number].copy()
        alone.free, alone.empty = rows, size
        for steps, full in enumerate(explore(Position([alone], position.hand, position.faces, position.apart), [])):
            if full or steps == _REGION_STEPS:
                break
            yield None
        else:
            yield _because(BARE_REGION, {number: rows})
