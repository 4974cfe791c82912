"""The way back from a dead end: the last position of a game that could still be finished."""

from tetrapad import moves as mv
from tetrapad.pieces import CELLS
from tetrapad.solver import SOLVED, solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tetrapad.board import Board
    from tetrapad.game import Game

BUDGET = 3_000  # for each position; one that stays in doubt is passed over, as going back to it might not help


def way_back(game: "Game") -> "Iterator[tuple[int, list[Board]] | None]":
    """Yield None between slices of work. Last of all, yield how many moves to take back and the boards as they
    were then. It is 0 moves if no earlier position was found to be any better.
    """
    # `Game.undo` plays the whole game again each time, so play it once and note what each move changed.
    past = type(game)(game.tags)
    pieces = []
    for move in game.moves:
        lifts = mv.action_of(move) == mv.LIFT
        pieces.append(past.board_for(move).piece_at(mv.square_of(move)) if lifts else past.coloured(move))
        past.apply(move)
        yield None

    for count in range(1, len(pieces) + 1):
        move, piece = game.moves[-count], pieces[-count]
        if mv.action_of(move) == mv.LIFT:
            # With one more piece down, a dead end is still a dead end.
            past.board_for(move).put(piece)
            past.hand.take(mv.kind_of(piece), mv.colour_of(piece))
            continue
        past.board_for(move).remove(mv.square_of(piece) + CELLS[mv.shape_of(piece)][0])
        past.hand.add(mv.kind_of(piece), mv.colour_of(piece))
        for answer in solve(past, BUDGET):
            if answer and answer.verdict == SOLVED:
                yield count, past.boards
                return
            yield None
    yield 0, game.boards
