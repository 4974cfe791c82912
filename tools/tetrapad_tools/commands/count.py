"""Count the ways to fill a board.

Equal pieces are interchangeable; turned or mirrored boards count separately. The number is the last line. With
neither --size nor --pieces, it is the real board and its 36 pieces, which takes --estimate.
"""

import argparse
import re

from tetrapad.board import SIDE
from tetrapad.errors import RecordError
from tetrapad.notation import read_group
from tetrapad_tools.counting import exact, options
from tetrapad_tools.counting.interval import Interval, is_lopsided
from tetrapad_tools.counting.problem import Problem
from tetrapad_tools.counting.progress import progress_bar
from tetrapad_tools.errors import OUT_OF_BUDGET, CommandError

LONGEST = 1000
LONGEST_ESTIMATED = 100  # beyond about 140 rows the weights outgrow a float


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=read_size, metavar="WxH", help="width by height, as 6x8")
    parser.add_argument(
        "--pieces",
        type=read_pieces,
        metavar="LETTERS",
        help="use exactly these, as IIJLOT (default: any number of each)",
    )
    parser.add_argument("--flip", action="store_true", help="pieces may be turned over, so J equals L and S equals Z")
    parser.add_argument("--estimate", action="store_true", help="estimate, with a 95%% interval, by drawing lots")
    options.add_sampling(parser)


def read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})[x×](\d{1,9})", text.strip().lower())
    if not match or not all(1 <= int(side) <= LONGEST for side in match.groups()):
        raise argparse.ArgumentTypeError(f'"{text}" is not a width and a height from 1 to {LONGEST}, as in 6x8')
    return int(match[1]), int(match[2])


def read_pieces(text: str) -> list[int]:
    letters = re.sub(r"[\s,]", "", text)
    if not letters:
        raise argparse.ArgumentTypeError("this names no piece")
    try:
        return read_group(letters)
    except RecordError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def run(args: argparse.Namespace) -> int:
    problem = read_problem(args)
    if obstacle := problem.obstacle():
        print(obstacle, 0, sep="\n")
    elif args.estimate:
        print_estimate(problem, args)
    else:
        print(count_exactly(problem))
    return 0


def read_problem(args: argparse.Namespace) -> Problem:
    if not args.size and not args.pieces:
        return Problem.of_set(args.flip)
    width, height = args.size or (SIDE, SIDE)
    return Problem(width, height, args.pieces, args.flip)


def can_estimate(problem: Problem) -> bool:
    short, long = sorted((problem.width, problem.height))
    return short <= SIDE and long <= LONGEST_ESTIMATED


def count_exactly(problem: Problem) -> int:
    try:
        with progress_bar(total=1, bar_format="{l_bar}{bar}| {elapsed}") as bar:
            return exact.count(problem, lambda done: bar.update(done - bar.n))
    except exact.TooBig as reason:
        advice = "try --estimate" if can_estimate(problem) else f"--estimate goes up to {SIDE}x{LONGEST_ESTIMATED}"
        raise CommandError(f"too big to count exactly, as {reason}; {advice}", OUT_OF_BUDGET) from None


def print_estimate(problem: Problem, args: argparse.Namespace) -> None:
    if not can_estimate(problem):
        raise CommandError(f"--estimate takes boards up to {SIDE}x{LONGEST_ESTIMATED}, either way round")
    options.require_numpy()
    from tetrapad_tools.counting.estimate import guesses

    with progress_bar(guesses(problem, args.beam, args.runs, args.seed), total=args.runs) as runs:
        found = list(runs)
    if not any(found):
        raise CommandError("no run found a filling, though some may exist; try a larger --beam", OUT_OF_BUDGET)
    if is_lopsided(found):
        raise CommandError(
            "a few runs outweigh the rest, so no interval can be trusted; try a larger --beam", OUT_OF_BUDGET
        )
    interval = Interval.of_mean(found)
    print(f"{problem}: about {interval}")
    print(f"{interval.value:.3g}")
