"""A good packing for boards that cannot be filled: clear a patch, refill it, and keep the result if it is no worse."""

from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.pieces import STRIDE
from tetrapad.solver.colouring import choices
from tetrapad.solver.search import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tetrapad.board import Board

BUDGET = 5_000  # patches
_ONE_HOLE = -5  # the best that boards can score if they hold whole pieces and cannot be filled


class Packing:
    def __init__(self, moves: "list[int]", penalty: int, proven: bool) -> None:
        self.moves = moves
        self.penalty = penalty  # of all the boards, once the moves are made
        self.proven = proven  # no packing is better


def pack(
    position: Position, budget: int = BUDGET, seed: int = 0, unfillable: bool = False
) -> "Iterator[Packing | None]":
    """Yield None after each patch, and last of all the best packing. It stops early at one that cannot be beaten."""
    chance = Chance(seed)
    limit = _best_possible(position, unfillable)
    best, penalties = position, [board.penalty() for board in position.boards]
    for _ in range(budget):
        if sum(penalties) == limit:
            break
        number = chance.below(len(best.boards))
        trial = Position(best.boards[:], best.hand.copy(), best.faces, best.apart)
        board = trial.boards[number] = trial.boards[number].copy()
        _clear_patch(trial, board, position.boards[number], chance)
        _refill(trial, number, chance)
        penalty = board.penalty()
        if penalty >= penalties[number]:
            best, penalties[number] = trial, penalty
        yield None
    moves = [
        piece if position.apart else mv.with_colour(piece, 0)
        for board, start in zip(best.boards, position.boards)
        for piece in board.pieces()
        if piece not in start.slots
    ]
    yield Packing(moves, sum(penalties), sum(penalties) == limit)


def _best_possible(position: Position, unfillable: bool) -> int:
    """A region that is no multiple of four keeps its odd cells, and so stays a region."""
    odd = [size % 4 + 1 for board in position.boards for size, _ in board.regions() if size % 4]
    return -sum(odd) or (_ONE_HOLE if unfillable else 0)


def _clear_patch(trial: Position, board: "Board", start: "Board", chance: Chance) -> None:
    """Take back our own pieces round a cell. It is usually an empty one, but others free pieces that it may need."""
    squares = _free_squares(board if board.empty and chance.below(4) else start)
    if squares:
        middle, reach = squares[chance.below(len(squares))], 1 + chance.below(3)
        for square in _free_squares(start):
            near = abs(mv.x_of(square) - mv.x_of(middle)) <= reach and abs(mv.y_of(square) - mv.y_of(middle)) <= reach
            if near and board.cells[square]:
                piece = board.remove(square)
                trial.hand.add(mv.kind_of(piece), mv.colour_of(piece))


def _refill(trial: Position, number: int, chance: Chance) -> None:
    """Sweep across the board from one of its corners, and cover each empty cell if anything can."""
    board = trial.boards[number]
    mirror = (0, STRIDE - 1, 255, 256 - STRIDE)[chance.below(4)]
    stock = trial.stock()
    for square in sorted(_free_squares(board), key=lambda square: square ^ mirror):
        shape = not board.cells[square] and trial.fit(board.free, number, square, stock, 2 * chance.below(128) + 1)
        if shape:
            if trial.apart:
                moves = choices(trial, shape)
                move = moves[chance.below(len(moves))]
            else:
                move = trial.moves_for([shape])[0]
                move = mv.with_colour(move, trial.hand.first_colour(mv.kind_of(move)))
            trial.hand.take(mv.kind_of(move), mv.colour_of(move))
            board.put(move)
            stock = trial.stock()


def _free_squares(board: "Board") -> "list[int]":
    return [square for square in range(STRIDE, STRIDE * (board.height + 1)) if not board.cells[square]]
