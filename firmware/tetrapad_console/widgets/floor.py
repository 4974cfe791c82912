"""What lies under the pieces on a board that is shaped or chequered. Only such a board loads this."""

from tetrapad import moves as mv
from tetrapad.board import FRAME
from tetrapad_console.gfx import tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.game import Game


def lay(looks: "array[int]", game: "Game") -> "array[int]":
    """Draw the cells outside the shape as frame, tint a chessboard's light squares, and return a copy."""
    board = game.board
    for y in range(board.height):
        for x in range(board.width):
            square = mv.square_at(x, y)
            if board.cells[square] == FRAME:
                looks[square] = tiles.OUTSIDE
            elif game.floor == "chequered" and not (x + y) % 2:
                looks[square] = tiles.HOME_2
    return looks[:]
