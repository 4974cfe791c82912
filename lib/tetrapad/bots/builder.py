"""Fills a board with the solver's help. The packer, which is loaded only if needed, copes when that fails."""

from tetrapad.board import FRAME
from tetrapad.bots import effort

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.board import Board
    from tetrapad.bots import Sliced
    from tetrapad.bots.packer import Packer
    from tetrapad.chance import Chance
    from tetrapad.game import Game

_STEPS = (40, 150, 700)  # of the solver, for levels 3, 4 and 5
_ROOMY = 120  # empty cells


class Builder:
    def __init__(self, game: "Game", chance: "Chance") -> None:
        self.game = game
        self.chance = chance
        self.packer: Packer | None = None

    def choose(self, level: int) -> "Sliced[int]":
        move = (yield from self._solve(effort(level, _STEPS))) if level > 2 else 0
        yield
        return move or (yield from self._packer().choose(level))

    def worth(self, move: int) -> "Sliced[int]":
        return self._packer().worth(move)

    def _packer(self) -> "Packer":
        from tetrapad.bots.packer import Packer

        self.packer = self.packer or Packer(self.game, self.chance)
        return self.packer

    def _solve(self, steps: int) -> "Sliced[int]":
        """The first move of a filling, or 0."""
        yield
        from tetrapad.solver import Position, Solver

        board = self.game.board.copy()
        yield from _trim(board)
        # With one seed, the solver soon finds again the filling that it found last turn. Early on any will do.
        seed = self.chance.below(128) if board.empty > _ROOMY else 0
        for answer in Solver(Position([board], self.game.hand), seed).run(steps):
            if answer:
                return answer.moves[0] if answer.moves else 0
            yield
        return 0


def _trim(board: "Board") -> "Sliced[None]":
    """Give up the last few cells of each region that is no multiple of four, so that the rest may still be filled."""
    for size, rows in board.regions():
        extra, square = size & 3, 208
        while extra:
            if rows[square >> 4] >> (square & 15) & 1:
                board.free[square >> 4] ^= 1 << (square & 15)
                board.cells[square] = FRAME
                board.empty -= 1
                extra -= 1
            square -= 1 if rows[square >> 4] else (square & 15) + 1
        yield
