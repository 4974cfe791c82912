"""Games for one: fill the board, lifting pieces and trying again as often as you like."""

from tetrapad import moves as mv
from tetrapad.board import FRAME, MOST_TOUCHED, Board
from tetrapad.errors import RecordError
from tetrapad.game import Game
from tetrapad.hand import Hand
from tetrapad.notation import read_move, write_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.chance import Chance
    from tetrapad.tags import Tags

FLIP = ("Flip", ("no", "yes"))
LIFTING = "Stuck? Go up from the tray to lift a piece, and try again. Down changes the colour."

_touched = bytearray(MOST_TOUCHED)


class Fill(Game):
    rules: "tuple[str, ...]" = (
        "Fill the board with all 36 pieces, as fast as you can. The clock runs while the board is on show.",
        LIFTING,
    )
    picture = "a1L0/o b1T3/g d1I0/b e1O0/y a3Z1/r *e3J0/r"
    options: "tuple[tuple[str, tuple[str, ...]], ...]" = (FLIP,)

    hides_backs = False
    picks_colour = True
    timed = True
    solvable = True

    def set_up(self) -> None:
        self.hand = Hand.of_sets()
        if self.tags.flag("Flip"):
            self.faces = (mv.FACE_UP, mv.FACE_DOWN)

    def placed(self, move: int) -> None:
        self.over = not any(board.empty for board in self.boards)

    def forbids_lift(self, piece: int) -> "str | None":
        return "That piece is fixed" if piece in self.fixed else None

    def lifted(self, piece: int) -> None:
        self.hand.add(mv.kind_of(piece), mv.colour_of(piece))

    def scores(self) -> "list[int]":
        return [sum(board.penalty() for board in self.boards)]

    def prompt(self) -> str:
        return "Choose a piece" if self.can_place() else "Nothing fits: lift a piece"

    def panels(self) -> "list[tuple[Any, ...]]":
        return [("clock",), ("number", "Left", self.hand.total()), ("number", "Score", self.scores()[0])]


class Given(Fill):
    rules: "tuple[str, ...]" = (
        "Fill the board around a piece that the console or a friend has fixed. It cannot be lifted.",
        LIFTING,
    )
    picture = "c3T0/w a1L1/o d1J1/b *a3I0/g"
    options: "tuple[tuple[str, tuple[str, ...]], ...]" = (("Fixer", ("console", "friend")), FLIP)

    @classmethod
    def deal(cls, tags: "Tags", chance: "Chance") -> None:
        if not tags.get("Given"):
            tags["Given"] = "" if tags.get("Fixer") == "friend" else write_move(cls._first_piece(chance))

    @staticmethod
    def _first_piece(chance: "Chance") -> int:
        """Any piece, well away from the frame. Every such start can be completed: a test tries them all."""
        return mv.place(mv.square_at(2 + chance.below(5), 2 + chance.below(5)), chance.below(7), chance.below(4))

    def set_up(self) -> None:
        super().set_up()
        self.fix(self.tags.words("Given"))

    def fix(self, words: "list[str]") -> None:
        """Put down the pieces of the Given tag."""
        written = []
        for word in words:
            try:
                move = read_move(word, self.board.height)
            except RecordError as error:
                raise self.tags.error("Given", f'has "{word[:30]}": {error}')
            problem = "Not a placement" if mv.action_of(move) != mv.PLACE else self.why_not_given(move)
            if problem:
                raise self.tags.error("Given", f'has "{word}": {problem.lower()}')
            written.append(write_move(mv.with_board(move, 0)))
            self.fixed.append(self.take_given(move))
            self.board.put(self.fixed[-1])
        if words:
            self.tags["Given"] = " ".join(written)
        self.over = not self.board.empty

    def why_not_given(self, move: int) -> "str | None":
        if mv.board_of(move) > 1:
            return "No such board"
        if not self.hand.count(mv.kind_of(move), mv.colour_of(move)):
            return "The set has no more of that piece"
        return self.board.misfit(move)

    def take_given(self, move: int) -> int:
        move = self.coloured(move)
        self.hand.take(mv.kind_of(move), mv.colour_of(move))
        return move

    @property
    def awaits_friend(self) -> bool:  # type: ignore[override]
        return not self.fixed and self.tags.get("Fixer") == "friend"

    def forbids(self, move: int) -> "str | None":
        """A first piece can be completed unless it shuts off a corner, as `tetrapad survey first` shows."""
        return "That shuts off a corner" if self.awaits_friend and self.board.parts(move, _touched) > 1 else None

    def placed(self, move: int) -> None:
        if self.awaits_friend:
            # The friend's piece belongs to the start, not to the solver's moves, so it goes into the tag.
            self.tags["Given"] = write_move(self.moves.pop())
            self.fixed.append(move)
            self.notice = "Fixed. Now swap over!"
        super().placed(move)

    def prompt(self) -> str:
        return "Friend: fix the first piece" if self.awaits_friend else super().prompt()


class Mixed(Fill):
    rules = (
        "Two to four sets are tipped into one pool. Fill all the boards from it. Move past the side to change board.",
        LIFTING,
    )
    picture = "a1O0/r c1O0/r e1O0/b a3I0/g b3I0/g *c3L0/y"
    options = (("Boards", ("2", "3", "4")), FLIP)

    writes_board = True

    def set_up(self) -> None:
        super().set_up()
        self.boards += [Board() for _ in range(self.tags.number("Boards", 2, 4) - 1)]
        self.hand = Hand.of_sets(len(self.boards))

    def panels(self) -> "list[tuple[Any, ...]]":
        return [("clock",), ("number", "Left", self.hand.total()), ("boards",)]


class Blind(Fill):
    rules = (
        "Fill the board by ear. Under the cursor, high is free, low is taken, and a buzz is the frame.",
        "A piece is played cell by cell, left to right: the higher the note, the higher the cell.",
        "With no sound, the one cell under the cursor is shown. The whole board is shown at the end.",
        LIFTING,
    )

    unseen = True

    def prompt(self) -> str:
        return "Choose a piece"

    def panels(self) -> "list[tuple[Any, ...]]":
        return [("clock",), ("number", "Left", self.hand.total())]


class Pattern(Fill):
    rules = (
        "Make any picture that you like. There is no clock and no end. Keep it in the gallery from the menu.",
        "Turning a piece far enough turns it over. Go up from the tray to lift one. Down changes the colour.",
    )
    picture = "a4S0/r d4Z0/r b2Z0v/r c1T0/o"
    options = ()

    timed = False
    endless = True
    solvable = False

    def set_up(self) -> None:
        super().set_up()
        self.faces = (mv.FACE_UP, mv.FACE_DOWN)

    def placed(self, move: int) -> None:
        pass

    def scores(self) -> "list[int]":
        return [0]

    def panels(self) -> "list[tuple[Any, ...]]":
        return [("number", "Left", self.hand.total())]


class Colours(Fill):
    rules = ("Fill the board so that no two pieces of one colour share an edge. Corners may touch.", LIFTING)
    picture = "a1L0/o b1T3/g d1I0/o e1O0/y *e3J0/r !a3Z1"

    writes_colour = True
    keeps_colours_apart = True

    def forbids(self, move: int) -> "str | None":
        return colour_clash(self.board, move)


def colour_clash(board: Board, move: int) -> "str | None":
    for index in range(board.touching(move, _touched, corners=False)):
        if _touched[index] != FRAME and mv.colour_of(board.slots[_touched[index]]) == mv.colour_of(move):
            return "Touches its own colour"
    return None
