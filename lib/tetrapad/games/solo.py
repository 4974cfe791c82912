"""Games for one: fill the board, lifting pieces and trying again as often as you like."""

from tetrapad import moves as mv
from tetrapad.game import Game
from tetrapad.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Fill(Game):
    rules: "tuple[str, ...]" = (
        "Fill the board with all 36 pieces, as fast as you can. The clock starts with your first piece.",
        "Stuck? Go up from the tray to lift a piece, and try again.",
    )
    picture = "a1L0/o b1T3/g d1I0/b e1O0/y a4Z0v/r *e3J0/r"
    options: "tuple[tuple[str, tuple[str, ...]], ...]" = (("Flip", ("no", "yes")),)

    hides_backs = False
    picks_colour = True
    timed = True

    def set_up(self) -> None:
        self.hand = Hand.of_sets()
        if self.tags.flag("Flip"):
            self.faces = (mv.FACE_UP, mv.FACE_DOWN)

    def placed(self, move: int) -> None:
        self.over = not any(board.empty for board in self.boards)

    def forbids_lift(self, piece: int) -> "str | None":
        return None

    def lifted(self, piece: int) -> None:
        self.hand.add(mv.kind_of(piece), mv.colour_of(piece))

    def scores(self) -> "list[int]":
        return [sum(board.penalty() for board in self.boards)]

    def prompt(self) -> str:
        return "Choose a piece" if self.can_place() else "Nothing fits: lift a piece"

    def panels(self) -> "list[tuple[Any, ...]]":
        return [("clock",), ("number", "Left", self.hand.total()), ("number", "Score", self.scores()[0])]
