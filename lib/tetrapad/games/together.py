"""Together: everyone fills one board, and wins or loses as one."""

from tetrapad.game import Game
from tetrapad.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Coop(Game):
    rules = (
        "Take turns to fill one board together. No piece can be lifted. If the board ends up full, you all win.",
        "The game ends when nothing fits. The score is -1 for each empty cell and each empty region.",
    )
    picture = "a1L0/r b1T3/o d1I0/y e1O0/r *e3J0/o"
    strategy = "tetrapad.bots.builder:Builder"
    options = (("Players", ("2", "3", "4")),)

    def set_up(self) -> None:
        self.seats = self.tags.number("Players", 2, 4)
        self.hand = Hand.of_sets()

    def placed(self, move: int) -> None:
        self.turn = (self.turn + 1) % self.seats
        self.over = not self.can_place()

    def best_seats(self) -> "list[int]":
        return [] if self.board.empty else list(range(self.seats))

    def side_of(self, seat: int) -> int:
        return 0

    def prompt(self) -> str:
        return "Leave no gaps"

    def panels(self) -> "list[tuple[Any, ...]]":
        return [("seats",), ("number", "Left", self.hand.total())]
