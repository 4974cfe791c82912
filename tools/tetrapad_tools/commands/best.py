"""Print the computer's move at the end of a record."""

import argparse

from tetrapad import bots
from tetrapad.game import Game
from tetrapad.notation import write_move
from tetrapad_tools import record_files
from tetrapad_tools.arena import zero
from tetrapad_tools.arena.options import add_seed, read_level


def configure(parser: argparse.ArgumentParser) -> None:
    record_files.add_file_argument(parser)
    parser.add_argument(
        "--level",
        type=read_level,
        default=bots.LEVELS,
        metavar="N",
        help=f"1 to {bots.LEVELS} as on the console, up to {bots.MOST_LEVEL}, or zero (default: %(default)s)",
    )
    add_seed(parser)


def run(args: argparse.Namespace) -> int:
    game = record_files.load(args.file)
    if isinstance(args.level, str):
        print(write_move(zero.player_for(args.level, many=False)(game, args.seed)))
        return 0
    solving = game.seats == 1 and args.level > 2 and not game.over
    print(write_move((solving and _towards_a_filling(game, args.seed)) or bots.best(game, args.seed, args.level)))
    return 0


def _towards_a_filling(game: Game, seed: int) -> int:
    from tetrapad.solver import Solver, position_of

    moves = Solver(position_of(game), seed).answer().moves
    return game.canonical(moves[0]) if moves and not game.why_not(moves[0]) else 0
