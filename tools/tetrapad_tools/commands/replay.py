"""Play a record through, and print the position that it reaches."""

import argparse
import json

from tetrapad_tools import record_files, text_board


def configure(parser: argparse.ArgumentParser) -> None:
    record_files.add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="print it for a program, not for a person")


def run(args: argparse.Namespace) -> int:
    game = record_files.load(args.file)
    if not args.json:
        print(text_board.describe(game))
        return 0
    position = {
        "game": game.id,
        "over": game.over,
        "turn": None if game.over else game.turn + 1,
        "scores": game.scores(),
        "winners": [player + 1 for player in game.winners()],
        "legal": sum(1 for _ in game.legal()),
    }
    print(json.dumps(position))
    return 0
