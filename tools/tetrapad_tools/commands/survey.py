"""Answer the designer's questions: which starts fail, and how rarely the colours stay apart. Also grade the puzzles."""

import argparse
from collections import Counter
from pathlib import Path
from statistics import median_low
from typing import TYPE_CHECKING

from tetrapad import records
from tetrapad.errors import RecordError
from tetrapad.notation import read_group, write_move
from tetrapad_tools import output, record_files
from tetrapad_tools.counting import exact, options
from tetrapad_tools.counting.interval import FEWEST_GUESSES, Interval
from tetrapad_tools.counting.problem import Problem
from tetrapad_tools.counting.progress import progress_bar
from tetrapad_tools.errors import OUT_OF_BUDGET, CommandError

if TYPE_CHECKING:
    from tetrapad_tools.counting.starts import Verdict

KNOWN = (
    Problem(8, 8),
    Problem(5, 8, read_group("IILLOOSSTT"), flip=True),
    Problem(8, 8, read_group("IIJJJLLLOOSSTTZZ")),
    Problem(4, 14, read_group("IIJJLLOOSSTTZZ")),
)


def configure(parser: argparse.ArgumentParser) -> None:
    questions = parser.add_subparsers(metavar="QUESTION", required=True)
    questions.add_parser("first", help="try every first placement").set_defaults(survey=first_placements)
    questions.add_parser("pairs", help="try every start of two pieces").set_defaults(survey=pairs)

    colours = questions.add_parser("colours", help="estimate how many fillings keep the colours apart")
    colours.add_argument("--out", type=Path, metavar="FILE", help="write one such filling as a record")
    colours.set_defaults(survey=colours_apart)
    options.add_sampling(colours)

    grades = questions.add_parser("puzzles", help="measure the difficulty of every puzzle code")
    grades.add_argument("--out", type=Path, metavar="FILE", help="write the grades as the console reads them")
    grades.set_defaults(survey=puzzles)

    stages = questions.add_parser("journey", help="make the journey's puzzles, and measure them")
    stages.add_argument("--out", type=Path, metavar="FILE", help="write the puzzles as the console reads them")
    stages.set_defaults(survey=journey)

    check = questions.add_parser("estimator", help="check the estimator and its intervals against exact counts")
    check.add_argument(
        "--trials", type=options.whole_number(1, 100_000), default=200, help="intervals a board (default: %(default)s)"
    )
    check.set_defaults(survey=estimator)
    options.add_sampling(check, runs=FEWEST_GUESSES, beam=100)


def run(args: argparse.Namespace) -> int:
    args.survey(args)
    return 0


def first_placements(args: argparse.Namespace) -> None:
    verdicts = judge_singles()
    failures = [verdict for verdict in verdicts if not verdict.answer.moves]
    for verdict in failures:
        print(f"{name_of(verdict)}: {reason_of(verdict)}")
    print(f"{len(verdicts) - len(failures)} of {len(verdicts)} first placements can be completed")


def pairs(args: argparse.Namespace) -> None:
    from tetrapad_tools.counting.starts import Pairs

    singles = [verdict.start[0] for verdict in judge_singles() if verdict.answer.moves]
    census = Pairs(singles)
    totals: Counter[str] = Counter()
    for first in progress_bar(range(len(singles))):
        for verdict, alike in census.failures(first):
            totals[reason_of(verdict)] += alike
            print(f"{name_of(verdict)}: {reason_of(verdict)} ({alike} alike, {verdict.work} steps)")
    for reason, number in totals.most_common():
        print(f"{number} pairs: {reason}")
    print(f"{census.total - totals.total()} of {census.total} pairs of good first placements can be completed")


def judge_singles() -> "list[Verdict]":
    from tetrapad_tools.counting.starts import judge, placements

    return [judge((placement,)) for placement in progress_bar(placements())]


def name_of(verdict: "Verdict") -> str:
    return " ".join(map(write_move, verdict.start))


def reason_of(verdict: "Verdict") -> str:
    return verdict.answer.reason or verdict.answer.verdict


def colours_apart(args: argparse.Namespace) -> None:
    options.require_numpy()
    from tetrapad_tools.counting.colourings import ALL_COLOURINGS, samples
    from tetrapad_tools.counting.starts import played

    earlier = output.Kind("a filling as this survey writes them", is_bare_filling, is_source=True)
    if args.out:
        output.check(args.out, earlier)
    found = list(progress_bar(samples(args.beam, args.runs, args.seed), total=args.runs))
    tried = [example for sample in found for example in sample.examples]
    examples = [example for example in tried if example]
    if not examples:
        raise CommandError("no run found a filling; try a larger --beam", OUT_OF_BUDGET)
    apart = [sample.apart for sample in found]
    print(f"Fillings that were given good colours: {len(examples)} of {len(tried)}")
    print(f"Good colourings of a filling, on average: {Interval.of_ratio(apart, [each.fillings for each in found])}")
    print(
        f"Colourings for each good one: {Interval.of_ratio([each.fillings * ALL_COLOURINGS for each in found], apart)}"
    )
    print(f"Coloured fillings in which no colour meets itself: {Interval.of_mean(apart)}")
    if args.out:
        output.write(args.out, records.write(played(examples[0], "colours")).encode(), earlier)


def is_bare_filling(data: bytes) -> bool:
    """A game that someone played or typed has more tags, or another layout."""
    try:
        game = record_files.read(data)
    except RecordError:
        return False
    bare = game.id == "colours" and set(game.tags.values) <= {"Game", "Version", "Flip"}
    return bare and game.over and records.write(game).encode().splitlines() == data.splitlines()


def puzzles(args: argparse.Namespace) -> None:
    from tetrapad.games.puzzle_codes import GRADES
    from tetrapad_tools.counting import difficulty

    earlier = output.Kind("a file of grades", difficulty.is_packed)
    if args.out:
        output.check(args.out, earlier)
    measures = [difficulty.measure(code) for code in progress_bar(difficulty.all_codes())]
    print("| grade | codes | different puzzles | pieces | solutions | effort |\n|---|--:|--:|--:|--:|--:|")
    for number, grade in enumerate(GRADES):
        alike = [each for each in measures if each.grade == number]
        _, *columns = zip(*alike, strict=True)
        spreads = " | ".join(f"{median_low(column)} ({min(column)} to {max(column)})" for column in columns)
        print(f"| {grade} | {len(alike):,} | {len({each.puzzle for each in alike}):,} | {spreads} |")
    if args.out:
        output.write(args.out, difficulty.packed([each.grade for each in measures]), earlier)


def journey(args: argparse.Namespace) -> None:
    from tetrapad_tools.journey import chapters, packing

    made = [chapters.make(number) for number in progress_bar(range(len(chapters.PLANS)))]
    print(packing.table(made))
    if args.out:
        args.out.write_bytes(packing.packed([puzzle for chapter in made for puzzle in chapter]))


def estimator(args: argparse.Namespace) -> None:
    options.require_numpy()
    from tetrapad_tools.counting.estimate import guesses

    print("| board | exact | mean of all guesses ÷ exact | intervals that hold it |\n|---|--:|--:|--:|")
    for problem in KNOWN:
        truth, runs = exact.count(problem), args.trials * args.runs
        ratios = [guess / truth for guess in progress_bar(guesses(problem, args.beam, runs, args.seed), total=runs)]
        held = sum(Interval.of_mean(ratios[trial :: args.trials]).holds(1) for trial in range(args.trials))
        mean = Interval.of_mean(ratios)
        print(f"| {problem} | {truth:,} | {mean.value:.3f} ± {mean.margin:.3f} | {held} of {args.trials} |")
