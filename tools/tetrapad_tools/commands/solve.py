"""Print placements that complete a solo record, one a line.

The exit status is 0 if they fill it, 1 if nothing can, and 3 if the budget ran out first.
"""

import argparse
from collections.abc import Iterator
from typing import TypeVar

from tetrapad import games, solver
from tetrapad import moves as mv
from tetrapad.game import Game
from tetrapad.notation import square_name, write_move
from tetrapad.solver import obstacles, packing
from tetrapad_tools import record_files
from tetrapad_tools.errors import NO, OUT_OF_BUDGET, CommandError

Outcome = TypeVar("Outcome")

BUDGET = 2_000_000
PATCHES = 20_000
EXPLANATIONS = {
    obstacles.ODD_REGION: "the number of cells in this region is no multiple of four",
    obstacles.TOO_FEW: "too few pieces are left",
    obstacles.BARE_CELL: "no piece that is left can cover this cell",
    obstacles.BARE_REGION: "the pieces that are left cannot fill this region",
    obstacles.CHESSBOARD: (
        "on a chessboard only a T covers more of one colour than of the other, "
        "and the Ts that are left cannot even out the empty cells, of which these are black"
    ),
    obstacles.STRIPES: (
        "with every other file shaded and no T left, only a J or an L covers an odd number of shaded cells, "
        "and those that are left cannot add up to these"
    ),
    solver.EXHAUSTED: "every way to place the pieces that are left has been tried",
}


def configure(parser: argparse.ArgumentParser) -> None:
    record_files.add_file_argument(parser)
    parser.add_argument("--best", action="store_true", help="if no filling is found, print the best packing that is")
    parser.add_argument("--budget", type=int, default=BUDGET, metavar="N", help="steps to try (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="another seed may give another filling")


def run(args: argparse.Namespace) -> int:
    if args.budget < 1:
        raise CommandError("--budget must be at least 1")
    game = record_files.load(args.file)
    if game.seats > 1:
        raise CommandError(f"{games.name_of(game)} is not a solo game; `tetrapad best` gives a move in it")
    answer = _finish(solver.solve(game, args.budget, args.seed), args.budget, "solving")
    if answer.verdict == solver.SOLVED:
        _print_moves(game, answer.moves)
        return 0
    if answer.reason == solver.OTHER_RULES:
        raise CommandError("the solver's filling breaks a rule of this game that it does not know", OUT_OF_BUDGET)
    impossible = answer.verdict == solver.IMPOSSIBLE
    message = _explain(game, answer) if impossible else f"no answer within {args.budget} steps; try a larger --budget"
    if args.best:
        best = _finish(packing.pack(solver.position_of(game), PATCHES, args.seed, impossible), PATCHES, "packing")
        _print_moves(game, best.moves)
        if not best.penalty:
            return 0
        message += f". This packing scores {best.penalty}, the best {'there is' if best.proven else 'found'}"
    raise CommandError(message, NO if impossible else OUT_OF_BUDGET)


def _finish(steps: Iterator[Outcome | None], total: int, label: str) -> Outcome:
    from tqdm import tqdm

    with tqdm(steps, label, total, leave=False, disable=None, delay=1, unit_scale=True) as shown:
        return next(filter(None, shown))


def _print_moves(game: Game, moves: list[int]) -> None:
    """A move's canonical spelling depends on what is in hand, so each is played before the next is written."""
    game = game.copy()
    for move in moves:
        print(write_move(game.canonical(move)))
        game.play(move)


def _explain(game: Game, answer: solver.Answer) -> str:
    cells = [
        (f"{number + 1}:" if game.writes_board else "") + square_name(square)
        for number, rows in answer.marked.items()
        for square in range(mv.SQUARE_BITS + 1)
        if rows[square >> 4] >> (square & 15) & 1
    ]
    return f"no filling exists: {EXPLANATIONS[answer.reason]}" + (f" ({' '.join(cells)})" if cells else "")
