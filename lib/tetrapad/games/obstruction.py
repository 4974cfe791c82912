"""Obstruction: each seat builds a board, and the others put the first few pieces in its way."""

from tetrapad.board import MOST_TOUCHED, Board
from tetrapad.game import Game
from tetrapad.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_parts = bytearray(MOST_TOUCHED)

_PENALTY = "A board ends when the seat to move cannot place. It scores -1 for each empty cell and each empty region."
_FAIR_BLOCK = "A rival's piece may not split the empty cells beside it into two regions."


class Duel(Game):
    rules: "tuple[str, ...]" = (
        "Fill your own board. Your rival puts three pieces in your way; then you swap. The fuller board wins.",
        "The builder and the blocker take turns for six pieces, all from the builder's set. Then the builder goes on.",
        _FAIR_BLOCK,
        _PENALTY,
    )
    picture = "a1L1/r a3J2/r d3T0/o !e1Z0"
    strategy = "tetrapad.bots.obstruction:player_for"

    ORDER: "tuple[int, ...]" = (0, 1, 0, 1, 0, 1)  # who places a board's first pieces, counting on from its builder

    def set_up(self) -> None:
        self.seats = max(self.ORDER) + 1
        self.boards = [Board() for _ in range(self.seats)]
        self._begin_board(0)

    def _begin_board(self, builder: int) -> None:
        self.builder = self.turn = builder
        self.board = self.boards[builder]
        self.hand = Hand.of_sets()
        self.down = 0

    def is_rival(self, seat: int) -> bool:
        return (seat - self.builder) % 2 == 1

    def forbids(self, move: int) -> "str | None":
        if self.is_rival(self.turn) and self.board.parts(move, _parts) >= 2:
            return "Would split the empty cells"
        return None

    def placed(self, move: int) -> None:
        self.down += 1
        self.turn = (self.builder + (self.ORDER[self.down] if self.down < len(self.ORDER) else 0)) % self.seats
        if self.can_place():
            return
        self.notice = "Nothing more fits" if self.board.empty else "A full board!"
        if self.builder + 1 < self.seats:
            self._begin_board(self.builder + 1)
        else:
            self.over = True

    def scores(self) -> "list[int]":
        return [board.penalty() for board in self.boards]

    def prompt(self) -> str:
        if self.turn == self.builder:
            return "Build your board"
        return "Block the builder" if self.is_rival(self.turn) else "Help your partner"

    def panels(self) -> "list[tuple[Any, ...]]":
        blocks = sum(offset % 2 for offset in self.ORDER[self.down :])
        return [("seats",), ("number", "Board", self.builder + 1, self.builder + 1), ("number", "Blocks", blocks)]


class Teams(Duel):
    rules = (
        "Seats 1 and 3 play 2 and 4. Each builds a board, on which the other three put a piece. Team scores add up.",
        "The builder places every other piece of the first six, and then goes on alone.",
        _FAIR_BLOCK,
        _PENALTY,
    )
    strategy = Duel.strategy

    ORDER = (0, 1, 0, 2, 0, 3)

    def side_of(self, seat: int) -> int:
        return seat % 2

    def lead(self, seat: int) -> int:
        scores = self.scores()
        return 2 * (scores[seat % 2] + scores[seat % 2 + 2]) - sum(scores)

    def best_seats(self) -> "list[int]":
        scores = self.scores()
        sums = (scores[0] + scores[2], scores[1] + scores[3])
        return [seat for seat in range(self.seats) if sums[seat % 2] == max(sums)]
