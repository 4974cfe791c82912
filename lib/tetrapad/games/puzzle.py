"""The puzzle: fill a small board with a few named pieces."""

from tetrapad import moves as mv
from tetrapad.board import SIDE, Board
from tetrapad.errors import RecordError
from tetrapad.games import puzzle_codes as codes
from tetrapad.games.solo import LIFTING, Fill, Given
from tetrapad.hand import Hand
from tetrapad.notation import read_group, write_group, write_move
from tetrapad.pieces import BLUE, KINDS, LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.chance import Chance
    from tetrapad.tags import Tags

MOST_PIECES = 36


class Puzzle(Given):
    rules = (
        "Fill this small board with the pieces in the tray. Every one of them is needed.",
        LIFTING,
        "The code beside the board gives the same puzzle on any console. Pass it on to a friend.",
    )
    picture = "a1L1/o d1J1/b a3I1/g *e3O0/y"
    options = (("Difficulty", codes.GRADES),)

    coded = True
    awaits_friend = False

    @classmethod
    def deal(cls, tags: "Tags", chance: "Chance") -> None:
        if "Code" in tags.values:
            code = "".join(tags.words("Code")).upper()
            if not codes.is_code(code):
                letters = f"{min(codes.LAYOUTS)} to {max(codes.LAYOUTS)}"
                raise tags.error("Code", f"must be a letter from {letters} and {codes.DIGITS} digits, as in B4071")
        else:
            code = codes.draw_code(tags.choice("Difficulty", codes.GRADES), chance)
        width, height, given, others = codes.puzzle_of(code)
        tags["Difficulty"] = codes.grade_of(code)
        tags["Code"] = code
        tags["Size"] = f"{width}x{height}"
        tags["Pieces"] = "".join(LETTERS[mv.kind_of(piece)] for piece in others)
        tags["Given"] = " ".join(write_move(piece) for piece in given)

    def set_up(self) -> None:
        Fill.set_up(self)
        self.board = self.boards[0] = Board(*self._read_size())
        self.fix(self.tags.words("Given") if self.tags.get("Given") else [])
        counts = self._read_pieces()
        self.hand = Hand()
        for kind in range(KINDS):
            for copy in range(counts[kind]):
                self.hand.add(kind, (kind + copy) % BLUE + 1)  # varied, since colour plays no part

    def why_not(self, move: int) -> "str | None":
        return super().why_not(self._in_any_colour(move))

    def canonical(self, move: int) -> int:
        return super().canonical(self._in_any_colour(move))

    def _in_any_colour(self, move: int) -> int:
        """A record's Pieces tag names no colours, so whoever writes a move cannot be held to one."""
        held = mv.action_of(move) != mv.PLACE or mv.kind_of(move) >= KINDS
        return move if held or self.hand.count(mv.kind_of(move), mv.colour_of(move)) else mv.with_colour(move, 0)

    def prompt(self) -> str:
        return super().prompt() if self.moves else "Fill the whole board"

    def panels(self) -> "list[tuple[Any, ...]]":
        code = self.tags.get("Code")
        return super().panels()[:2] + [("number", "Code", code)] if codes.is_code(code) else super().panels()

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
