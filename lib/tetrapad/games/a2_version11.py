"""How version 1.1 of A2 differs from 1.2."""

from tetrapad.board import MOST_TOUCHED
from tetrapad.games.a2 import A2, GOAL, HOMES, KOMI

_parts = bytearray(MOST_TOUCHED)


class A2Version11(A2):
    rules = (
        GOAL,
        HOMES,
        "The seats take turns to lead, and the other seat chooses the pile. The game ends when a seat cannot place.",
        "A piece that reaches the enemy half may not leave a hole of one cell beside it.",
        KOMI,
    )
    strategy = "tetrapad.bots.a2:Version11Player"

    def next_pile(self) -> None:
        super().next_pile()
        self.turn = 1 - self.turn

    def hand_to(self, seat: int) -> None:
        self.offer(seat)
        if not self.can_place():
            self.notice = "No spot: the game ends"
            self.over = True

    def ban(self, move: int) -> "str | None":
        for index in range(self.board.parts(move, _parts)):
            if _parts[index] == 1:
                return "Would leave a one-cell hole"
        return None

    def prompt(self) -> str:
        return super().prompt() if any(self.pile) else "Choose your rival's pile"
