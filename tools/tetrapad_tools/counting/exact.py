"""Exact counts, by a dynamic programme over frontiers: all the ways to reach one frontier go on together."""

from collections.abc import Callable
from typing import NamedTuple

from tetrapad_tools.counting.problem import Problem
from tetrapad_tools.counting.scan import Scan
from tetrapad_tools.counting.tally import UNTRACKED, Step, Tally

# Limits are in work and bytes, not in seconds, so that every computer accepts the same jobs.
MOST_WORK = 50_000_000  # frontiers visited, where one with a long number counts as several
MOST_BYTES = 1_000_000_000
_FRONTIER_BYTES = 120  # a dictionary entry and its two integers, if they are short
_BYTES_A_VISIT = 400  # a number of this length doubles the time that a frontier takes

Progress = Callable[[float], object]


class TooBig(Exception):
    """A count would take too long, or too much memory."""


class Move(NamedTuple):
    cells: int
    step: Step


def count(problem: Problem, progress: Progress = lambda done: None) -> int:
    """The number of fillings. `progress` hears what share of the board has been swept."""
    if problem.obstacle():
        return 0
    scan, stocks = Scan(problem), problem.stocks()

    def sweep(steps: list[Step], bits: int, progress: Progress) -> int:
        moves = [Move(cells, steps[stock]) for _, cells, stock in scan.moves]
        return _sweep(scan, moves, bits // 8, progress)

    untracked = [UNTRACKED] * len(stocks)
    if problem.pieces is None or len(stocks) == 1:
        return sweep(untracked, problem.area, progress)

    # No count on the way to a filling exceeds the count with unlimited pieces, so that says how long a tally's digits
    # must be. This first sweep is judged as if it carried a tally already, to refuse a big job before it is half done.
    numbers = [stock.number for stock in stocks]
    unlimited = sweep(untracked, Tally(numbers, problem.area // 4).bits, lambda done: None)
    if not unlimited:
        return 0
    tally = Tally(numbers, unlimited.bit_length())
    _check(frontiers=1, visits=1, number_bytes=len(stocks) * tally.bits // 8)  # the steps are long numbers too
    return tally.all_used(sweep(tally.steps(), tally.bits, progress))


def _sweep(scan: Scan, moves: list[Move], number_bytes: int, progress: Progress) -> int:
    """The number that reaches the end of the board, if 1 sets out from its start."""
    frontiers = {0: 1}  # the cells covered from the current one on, and in how many ways
    visits = 0
    for cell in range(scan.end):
        visits += len(frontiers)
        # Frontiers multiply until the last rows, so this forecast is a low one, and passes the limit early.
        ahead = max(scan.end - cell - 2 * scan.stride, 0)
        _check(len(frontiers), visits + ahead * len(frontiers), number_bytes)
        frontiers = _advance(scan, cell, frontiers, moves)
        if not frontiers:
            return 0
        progress((cell + 1) / scan.end)
    return frontiers[0]


def _advance(scan: Scan, cell: int, frontiers: dict[int, int], moves: list[Move]) -> dict[int, int]:
    """The frontiers once this cell is covered."""
    window = scan.window(cell)
    if not window & 1:
        return {covered >> 1: ways for covered, ways in frontiers.items()}
    moves = [move for move in moves if not move.cells & ~window]
    touched = 0
    for move in moves:
        touched |= move.cells
    fitting: dict[int, list[Move]] = {}  # these cells show few patterns, so each is worked out once
    after = {covered >> 1: ways for covered, ways in frontiers.items() if covered & 1}
    for covered, ways in frontiers.items():
        if covered & 1:
            continue
        empty = window & ~covered
        if empty & ~scan.beside(empty):
            continue  # a cell is walled in
        near = covered & touched
        if near not in fitting:
            fitting[near] = [move for move in moves if not move.cells & near]
        for cells, (spare, shift) in fitting[near]:
            if onward := (ways & spare) << shift if shift else ways:
                frontier = (covered | cells) >> 1
                after[frontier] = after.get(frontier, 0) + onward
    return after


def _check(frontiers: int, visits: int, number_bytes: int) -> None:
    # The next cell's frontiers are built while this one's are still held, and can be twice as many.
    if 3 * frontiers * (_FRONTIER_BYTES + number_bytes) > MOST_BYTES:
        raise TooBig(f"it would need more than {MOST_BYTES / 1e9:g} GB of memory")
    if visits * (_BYTES_A_VISIT + number_bytes) > MOST_WORK * _BYTES_A_VISIT:
        raise TooBig("it would take more than a few minutes")
