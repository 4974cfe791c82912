"""The puzzle: fill a small board with a few named pieces."""

from tetrapad import moves as mv
from tetrapad.board import FRAME, SIDE, Board
from tetrapad.errors import RecordError
from tetrapad.games import puzzle_codes as codes
from tetrapad.games.solo import LIFTING, Fill, Given, colour_clash
from tetrapad.hand import Hand
from tetrapad.notation import COLOUR_LETTERS, read_group, write_group, write_move
from tetrapad.pieces import BLUE, KINDS, LETTERS, RED, WHITE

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
        "In the journey, Undo counts as a lift, and any help from the menu leaves one star.",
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
        tags = self.tags
        if tags.get("Shape"):
            self._cut_shape()
        if tags.flag("Chequered"):
            self.floor = "chequered"
        self.fix(tags.words("Given") if tags.get("Given") else [])
        letters = "".join(tags.words("Pieces")).upper()
        counts = self._read_pieces()
        self.hand = Hand()
        self.keeps_colours_apart = self.writes_colour = bool(tags.get("Apart"))
        if self.keeps_colours_apart:
            self._read_colours(letters)
        else:
            for kind in range(KINDS):
                for copy in range(counts[kind]):
                    self.hand.add(kind, (kind + copy) % BLUE + 1)  # varied, since colour plays no part
        if tags.get("Journey"):  # it has no clock, and may be played again and again
            self.timed = self.coded = False

    def forbids(self, move: int) -> "str | None":
        return colour_clash(self.board, move) if self.keeps_colours_apart else None

    def undo(self, count: int = 1) -> None:
        """In the journey, taking a move back must cost what lifting does, though it leaves no move behind."""
        super().undo(count)
        if self.tags.get("Journey"):
            self.tags["Undone"] = str(self._undone() + count)

    def _undone(self) -> int:
        word = self.tags.get("Undone")
        return int(word) if 0 < len(word) < 7 and not word.strip("0123456789") else 0

    def lifts_made(self) -> int:
        return self._undone() + sum(mv.action_of(move) == mv.LIFT for move in self.moves)

    def why_not(self, move: int) -> "str | None":
        return super().why_not(self._in_any_colour(move))

    def canonical(self, move: int) -> int:
        return super().canonical(self._in_any_colour(move))

    def _in_any_colour(self, move: int) -> int:
        """Without an Apart tag a record names no colours, so whoever writes a move cannot be held to one."""
        held = self.keeps_colours_apart or mv.action_of(move) != mv.PLACE or mv.kind_of(move) >= KINDS
        return move if held or self.hand.count(mv.kind_of(move), mv.colour_of(move)) else mv.with_colour(move, 0)

    def prompt(self) -> str:
        return super().prompt() if self.moves else "Fill the whole board"

    def panels(self) -> "list[tuple[Any, ...]]":
        code, number = self.tags.get("Code"), self.tags.get("Journey")
        if number:
            lifts = f"{self.lifts_made()}/{self.tags.get('Par', '-')[:2]}"
            return [("number", "No.", number[:3]), ("number", "Left", self.hand.total()), ("number", "Lifts", lifts)]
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

    def _cut_shape(self) -> None:
        """The cells that the shape leaves out become part of the frame."""
        board, rows = self.board, self.tags.words("Shape")
        if len(rows) != board.height or any(len(row) != board.width or row.strip("x.") for row in rows):
            raise self.tags.error("Shape", f"must be {board.height} rows of {board.width} cells, each X or a full stop")
        self.tags["Shape"] = " ".join(rows).upper()
        for y, row in enumerate(reversed(rows)):
            for x, cell in enumerate(row):
                if cell == ".":
                    board.cells[mv.square_at(x, y)] = FRAME
                    board.free[y + 1] ^= 2 << x
                    board.empty -= 1
        self.floor = "shaped"

    def _read_colours(self, letters: str) -> None:
        """Fill the hand. `letters` are the pieces in the order in which they were written."""
        colours = "".join(self.tags.words("Apart"))
        if len(colours) != len(letters) or colours.strip(COLOUR_LETTERS) or letters.strip(LETTERS):
            raise self.tags.error("Apart", "must have one of r, o, y, g, b and w for each of the Pieces")
        for letter, colour in zip(letters, colours):
            self.hand.add(LETTERS.index(letter), COLOUR_LETTERS.index(colour) + 1)
        self.tags["Apart"] = "".join(
            COLOUR_LETTERS[colour - 1] * self.hand.count(kind, colour)
            for kind in range(KINDS)
            for colour in range(RED, WHITE + 1)
        )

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
