"""Prints every step of some searches, and some puzzles, so that two interpreters can be compared."""

import sys

from tetrapad import games, solver
from tetrapad.chance import Chance
from tetrapad.solver import packing


def trace(game, seed):
    finder = solver.Solver(solver.position_of(game), seed)
    digest = 0
    for answer in finder.run(400):
        digest = (digest * 31 + sum(finder.trail)) % 999_983
        if answer:
            marked = [(number, list(answer.marked[number])) for number in sorted(answer.marked)]
            print(answer.verdict, finder.work, digest, answer.reason, answer.moves, marked)
            return answer.moves
    return []


def main():
    for seed in range(24):
        chance = Chance(seed)
        game_id = ("fill", "puzzle", "colours", "mixed")[seed % 4]
        game = games.deal(game_id, seed, {"Flip": ("no", "yes")[seed // 4 % 2]})
        filling = trace(game, seed)
        for move in filling[: chance.below(len(filling) or 1)]:
            game.play(move)
        for move in game.placements((seed % 7,)):
            if move % 5 == seed % 5:
                game.play(move)
                break
        trace(game, seed)
    for best in packing.pack(solver.position_of(game), 20):
        print(best and best.moves)
    print("native" if "tetrapad.solver.fits_viper" in sys.modules else "plain")


main()
