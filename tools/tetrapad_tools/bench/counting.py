"""Exact counts, beside the textbook frontier count in plain Python."""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable

from tetrapad.notation import read_group
from tetrapad.pieces import CELLS, STRIDE, WIDTH
from tetrapad_tools.counting import exact
from tetrapad_tools.counting.problem import Problem

QUICK = (Problem(6, 12), Problem(8, 8), Problem(5, 8, read_group("IILLOOSSTT"), flip=True))
SLOW = (Problem(8, 12), Problem(6, 8, read_group("IIJJLLOOSTTZ")))


def textbook(problem: Problem) -> int:
    """Cell by cell, with a dictionary from the frontier and the pieces left to the number of ways."""
    width, stocks = problem.width, problem.stocks()
    states = {(0, tuple(stock.number for stock in stocks)): 1}
    for cell in range(problem.area):
        moves = [
            (index, mask)
            for index, stock in enumerate(stocks)
            for shape in stock.shapes
            if (mask := _mask_at(problem, cell % width, cell // width, shape))
        ]
        after: defaultdict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
        for (covered, left), ways in states.items():
            if covered & 1:
                after[covered >> 1, left] += ways
                continue
            for index, mask in moves:
                if not covered & mask and left[index]:
                    rest = (*left[:index], left[index] - 1, *left[index + 1 :]) if problem.pieces else left
                    after[(covered | mask) >> 1, rest] += ways
        states = after
    return sum(states.values())


def _mask_at(problem: Problem, x: int, y: int, shape: int) -> int:
    """The cells of a shape whose first cell is there, or 0 if it would stick out."""
    first, *_, last = CELLS[shape]
    if not 0 <= x - first <= problem.width - WIDTH[shape] or y + last // STRIDE >= problem.height:
        return 0
    return sum(1 << cell // STRIDE * problem.width + cell % STRIDE - first for cell in CELLS[shape])


def _timed(counter: Callable[[Problem], int], problem: Problem) -> tuple[int, float]:
    start = time.process_time()
    return counter(problem), time.process_time() - start


def run(args: argparse.Namespace) -> None:
    print("| board | fillings | `tetrapad count` | textbook count | times faster |\n|---|--:|--:|--:|--:|")
    for problem in QUICK if args.quick else QUICK + SLOW:
        (ours, seconds), (theirs, peer_seconds) = _timed(exact.count, problem), _timed(textbook, problem)
        if ours != theirs:
            raise AssertionError(f"{problem}: counted {ours}, but the textbook count gives {theirs}")
        print(f"| {problem} | {ours:,} | {seconds:.2f} s | {peer_seconds:.2f} s | {peer_seconds / seconds:.1f} |")
