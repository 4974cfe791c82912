"""For the `colours` rule: choose a piece for each shape so that no colour shares an edge with itself."""

from tetrapad import moves as mv
from tetrapad.board import FRAME, MOST_TOUCHED
from tetrapad.pieces import RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tetrapad.board import Board
    from tetrapad.hand import Hand
    from tetrapad.solver.search import Position

_PIECE_BITS = 7 << 11 | mv.COLOUR_BITS  # a move's kind and colour
_touched = bytearray(MOST_TOUCHED)


def _beside(board: "Board", shape: int) -> "list[int]":
    """The pieces that would share an edge with a shape."""
    count = board.touching(shape, _touched, corners=False)
    return [board.slots[slot] for slot in _touched[:count] if slot != FRAME]


def choices(position: "Position", shape: int) -> "list[int]":
    """The moves that make a shape with a piece in hand, and keep it apart from its colour on the board."""
    met = [mv.colour_of(piece) for piece in _beside(position.boards[mv.board_of(shape)], shape)]
    moves: list[int] = []
    for face in position.faces:
        move = position.move_for(shape, face)
        kind = mv.kind_of(move)
        if face == position.faces[0] or position.twins[kind] != kind:
            held = [colour for colour in range(RED, WHITE + 1) if position.hand.count(kind, colour)]
            moves += [mv.with_colour(move, colour) for colour in held if colour not in met]
    return moves


def colour_in(position: "Position", shapes: "list[int]") -> "Iterator[list[int] | None]":
    """Yield None between slices of work, and last of all a move for each shape, if there is a way."""
    boards = [board.copy() for board in position.boards]
    options = []
    neighbours: list[list[int]] = [[] for _ in shapes]
    for index, shape in enumerate(shapes):
        options.append(choices(position, shape))
        board = boards[mv.board_of(shape)]
        for piece in _beside(board, shape):
            if piece in shapes:
                neighbours[index].append(shapes.index(piece))
                neighbours[shapes.index(piece)].append(index)
        board.put(shape)
        yield None

    yield from _choose(options, neighbours, position.hand.copy())


def _choose(options: "list[list[int]]", neighbours: "list[list[int]]", hand: "Hand") -> "Iterator[list[int] | None]":
    """Each choice strikes out the options that it spoils, and the shape with the fewest left goes next."""
    moves = [0] * len(options)
    waiting = list(range(len(options)))
    struck: list[int] = []  # two numbers for each option struck out: the move, and then `16 * shape + its place`
    made: list[tuple[int, int, int]] = []  # a shape, its next option, and the length of `struck` before it
    while waiting:
        index, option = min(waiting, key=lambda other: len(options[other])), 0
        waiting.remove(index)
        while option == len(options[index]):
            if not made:
                return
            waiting.append(index)
            index, option, length = made.pop()
            hand.add(mv.kind_of(moves[index]), mv.colour_of(moves[index]))
            while len(struck) > length:
                other, place = divmod(struck.pop(), 16)
                options[other].insert(place, struck.pop())
        made.append((index, option + 1, len(struck)))
        move = moves[index] = options[index][option]
        kind, colour = mv.kind_of(move), mv.colour_of(move)
        hand.take(kind, colour)
        same_piece = -1 if hand.count(kind, colour) else _PIECE_BITS  # a copy still in hand spoils nothing
        for other in waiting:
            alike = mv.COLOUR_BITS if other in neighbours[index] else same_piece
            for place in range(len(options[other]) - 1, -1, -1):
                if not (options[other][place] ^ move) & alike:
                    struck += [options[other].pop(place), 16 * other + place]
        yield None
    yield moves
