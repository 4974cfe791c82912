"""The puzzle: fill a small board with a few named pieces."""

from tetrapad import moves as mv
from tetrapad.board import SIDE, Board
from tetrapad.errors import RecordError
from tetrapad.games.solo import FLIP, LIFTING, Fill, Given
from tetrapad.hand import Hand
from tetrapad.notation import read_group, write_group
from tetrapad.pieces import BLUE, KINDS

MOST_PIECES = 36


class Puzzle(Given):
    rules = ("Fill this small board with the pieces in the tray. Every one of them is needed.", LIFTING)
    options = (FLIP,)

    def set_up(self) -> None:
        Fill.set_up(self)
        self.board = self.boards[0] = Board(*self._read_size())
        self.fix(self.tags.words("Given") if self.tags.get("Given") else [])
        counts = self._read_pieces()
        self.hand = Hand()
        for kind in range(KINDS):
            for copy in range(counts[kind]):
                self.hand.add(kind, (kind + copy) % BLUE + 1)  # varied, since colour plays no part

    def why_not_given(self, move: int) -> "str | None":
        return "No such board" if mv.board_of(move) > 1 else self.board.misfit(move)

    def take_given(self, move: int) -> int:
        return mv.with_colour(move, mv.colour_of(move) or mv.kind_of(move) % BLUE + 1)

    def _read_size(self) -> "tuple[int, int]":
        sides = "".join(self.tags.words("Size")).replace("×", "x").split("x")
        if len(sides) != 2 or any(side not in [str(number + 1) for number in range(SIDE)] for side in sides):
            raise self.tags.error("Size", "must be a width and a height, as in 6x4, up to 12x12")
        self.tags["Size"] = "x".join(sides)
        return int(sides[0]), int(sides[1])

    def _read_pieces(self) -> "list[int]":
        letters = "".join(self.tags.words("Pieces"))
        if len(letters) > MOST_PIECES:
            raise self.tags.error("Pieces", f"names more than {MOST_PIECES} pieces")
        try:
            counts = read_group(letters)
        except RecordError as error:
            raise self.tags.error("Pieces", f"has a wrong letter: {error}")
        self.tags["Pieces"] = write_group(counts)
        return counts
