"""How version 1.0 of A2 differs from 1.2."""

from tetrapad import moves as mv
from tetrapad.board import MOST_TOUCHED, SIDE
from tetrapad.games.a2 import A2, FEWER, GOAL, HOMES, PARTS, PILES, spell_piles
from tetrapad.notation import write_group
from tetrapad.pieces import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from tetrapad.chance import Chance

_parts = bytearray(MOST_TOUCHED)
_DRAWING, _SPLITTING, _PICKING, _AT_HOME = range(4)


class A2Version10(A2):
    rules = (
        GOAL,
        HOMES + " Seat 2 leads first.",
        "Piles come unseen from a bag. Four pieces of each are placed, and the fifth is set aside.",
        PARTS + " A piece that reaches the enemy half may leave only one.",
        "Last, seat 2 splits the spare pieces in two, and seat 1 picks a group to start. Now you play only at home.",
        "You may discard a spare that you cannot place. A tie goes to the seat whose gaps are farther from the middle.",
    )
    tie_break = "Tied: farther gaps win"
    strategy = "tetrapad.bots.a2_version10:Version10Player"

    def set_up(self) -> None:
        self.stage = _DRAWING
        self.aside = bytearray(KINDS)
        self.groups: list[bytearray] = []
        super().set_up()

    def next_pile(self) -> None:
        for kind in range(KINDS):
            self.aside[kind] += self.pile[kind]
        self.close_pile()
        if self.opened < PILES:
            self.open_pile(self.opened, leader=1 - self.opened % 2)
        else:
            self.stage, self.turn = _SPLITTING, 1

    def ban(self, move: int) -> "str | None":
        if self.stage == _AT_HOME:
            return "Must lie wholly at home"
        return "Would split the empty cells" if self.board.parts(move, _parts) >= 2 else None

    def placed(self, move: int) -> None:
        self.pile[mv.kind_of(move)] -= 1
        if self.stage == _AT_HOME:
            self._go_on_at_home(1 - self.turn)
        elif sum(self.pile) > 1:
            self.hand_to(1 - self.turn)
        else:
            self.next_pile()

    def _go_on_at_home(self, seat: int) -> None:
        if not any(self.pile) and self.groups:
            self.pile = self.groups.pop()
        self.offer(seat)
        self.over = not any(self.pile)

    def choices(self) -> "Iterable[int]":
        if self.stage == _SPLITTING:
            return (move for move in _groups_of(self.aside) if not self.forbids_choice(move))
        candidates = [mv.pile(1), mv.pile(2)] + [mv.discard(kind) for kind in range(KINDS)]
        return [move for move in candidates if not self.forbids_choice(move)]

    def forbids_choice(self, move: int) -> "str | None":
        action = mv.action_of(move)
        if action == mv.SPLIT and self.stage == _SPLITTING:
            group = mv.group_of(move)
            if any(group[kind] > self.aside[kind] for kind in range(KINDS)):
                return "Not among the spare pieces"
            return None if 2 <= sum(group) <= sum(self.aside) - 2 else "Two or more in each group"
        if action == mv.PILE and self.stage == _PICKING:
            return None if mv.number_of(move) in (1, 2) else "Choose group 1 or 2"
        if action == mv.DISCARD and self.stage == _AT_HOME:
            if not self.pile[mv.kind_of(move)]:
                return "No such piece in hand"
            return "That piece can be placed" if self.can_place((mv.kind_of(move),)) else None
        return "No such choice now"

    def chosen(self, move: int) -> None:
        if self.stage == _SPLITTING:
            named = bytearray(mv.group_of(move))
            self.groups = [named, bytearray(self.aside[kind] - named[kind] for kind in range(KINDS))]
            self.stage, self.turn = _PICKING, 0
        elif self.stage == _PICKING:
            self.pile = self.groups.pop(mv.number_of(move) - 1)
            self.stage = _AT_HOME
            self._go_on_at_home(0)
        else:
            self.placed(move)  # a discard uses up the piece and the turn, just as a placement does

    def pieces_of(self, move: int) -> "list[int]":
        return list(self.aside if self.stage == _SPLITTING else self.groups[mv.number_of(move) - 1])

    def best_seats(self) -> "list[int]":
        first, second = self.scores()
        if first == second:
            return [0 if self._nearest_gap(0) > self._nearest_gap(1) else 1]
        return super().best_seats()

    def _nearest_gap(self, seat: int) -> int:
        """How far a home's nearest empty cell is from the board's centre, squared and in half cells."""
        ranks = range(seat * SIDE // 2, (seat + 1) * SIDE // 2)
        gaps = [(x, y) for y in ranks for x in range(SIDE) if not self.board.cells[mv.square_at(x, y)]]
        return min([(2 * x - SIDE + 1) ** 2 + (2 * y - SIDE + 1) ** 2 for x, y in gaps] or [0])

    def hide(self, seat: int, chance: "Chance") -> None:
        letters = sorted("".join(self.piles))
        chance.shuffle(letters)
        self.piles[self.opened :] = spell_piles(letters).split()
        self.tags["Piles"] = " ".join(self.tags["Piles"].split()[: self.opened] + self.piles[self.opened :])

    def prompt(self) -> str:
        return ("Fill your own half", "Split the spares in two", "Choose the first group", "Play at home only")[
            self.stage
        ]

    def panels(self) -> "list[tuple[Any, ...]]":
        if self.stage == _DRAWING:
            return [
                ("seats",),
                FEWER,
                ("number", "Pile", f"{self.opened}/{PILES}"),
                ("pieces", "Spare", write_group(self.aside)),
            ]
        waiting = self.groups[-1] if self.stage == _AT_HOME and self.groups else bytearray(KINDS)
        if self.stage == _AT_HOME:
            return [("seats",), FEWER, ("pieces", "Next", write_group(waiting))]
        return [("seats",), FEWER, ("pieces", "Spare", write_group(self.aside))]


def _groups_of(pieces: bytearray) -> "Iterator[int]":
    """Every way to name some of these pieces, counting up like an odometer."""
    group = [0] * KINDS
    while True:
        yield mv.split(group)
        kind = 0
        while group[kind] == pieces[kind]:
            group[kind] = 0
            kind += 1
            if kind == KINDS:
                return
        group[kind] += 1
