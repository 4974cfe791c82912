"""The names by which zero plays in the arena."""

import importlib.util
from collections.abc import Callable

from tetrapad import bots
from tetrapad.errors import RuleError
from tetrapad.game import Game
from tetrapad.zero import player, weights

# As with the levels, each step above the console's does three times the work.
EFFORTS = {bots.ZERO: player.EFFORT} | {
    f"{bots.ZERO}{level}": player.EFFORT * 3 ** (level - bots.LEVELS)
    for level in range(bots.LEVELS + 1, bots.MOST_LEVEL + 1)
}


def is_zero(name: str) -> bool:
    return name.lower() in EFFORTS or name.lower().endswith(".zero")


def player_for(name: str, many: bool, effort: int = 0) -> Callable[[Game, int], int]:
    """For `many` moves it is worth compiling the search, if Numba is there. The moves are the same either way."""
    path = None if name.lower() in EFFORTS else name
    effort = effort or EFFORTS.get(name.lower(), player.EFFORT)

    def choose(game: Game, seed: int) -> int:
        if game.over:
            raise RuleError("the game is over")
        if many and game.id in weights.KERNELS and importlib.util.find_spec("numba"):
            from tetrapad_tools.training import compiled

            return compiled.best(game, player.load(path or weights.needed(game.id), game.id), seed, effort)
        return next(move for move in player.think(game, seed, effort, path) if move is not None)

    return choose
