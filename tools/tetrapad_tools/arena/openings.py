"""Opening moves drawn by lot. Without them, bots that use no chance would play a game with no deal alike every time."""

from tetrapad import moves as mv
from tetrapad.board import MOST_TOUCHED
from tetrapad.chance import Chance
from tetrapad.game import Game

MOVES = 2  # on each board


def draw(game: Game, chance: Chance) -> int | None:
    """A legal move that neither ends the game nor cuts off empty cells, if there is one."""
    moves = list(game.legal())
    while moves:
        move = moves.pop(chance.below(len(moves)))
        if mv.action_of(move) == mv.PLACE and game.board_for(move).parts(move, bytearray(MOST_TOUCHED)) > 1:
            continue
        after = game.copy()
        after.apply(move)
        if not after.over:
            return move
    return None
