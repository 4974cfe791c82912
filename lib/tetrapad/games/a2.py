"""A2, the territory game for two, in its three versions: leave as few empty cells at home as you can."""

from tetrapad import moves as mv
from tetrapad.board import MOST_TOUCHED, SIDE, overlap
from tetrapad.errors import RecordError
from tetrapad.game import Game
from tetrapad.hand import Hand
from tetrapad.notation import read_group, write_group
from tetrapad.pieces import HEIGHT, KINDS, LETTERS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from tetrapad.chance import Chance
    from tetrapad.tags import Tags

DEALT = "IIIIIJJJJJLLLLLOOOOSSSSSTTTTTTZZZZZ"  # the set, less the O that starts in the middle
PILES = 7
HOME_RANKS = (0x007E, 0x1F80)  # by seat, a bit for each rank

_parts = bytearray(MOST_TOUCHED)

_GOAL = "Fill your own half. Each piece must share an edge with one that is down. Fewer empty cells at home wins."
_HOMES = "Seat 1 (red) has the lower half and seat 2 (orange) the upper."
_KOMI = "Seat 1 loses a tie: that is the half cell of komi."
_PARTS = "Parts are the empty regions beside a piece once it is down."


class A2(Game):
    """Version 1.2. The other two say how they differ."""

    rules: "tuple[str, ...]" = (
        _GOAL,
        _HOMES,
        "The seats take turns to lead. The leader chooses a pile and starts on it. If you can place none, you pass.",
        _PARTS + " A piece that reaches the enemy half may not close off a part there.",
        _KOMI,
    )
    picture = "c3O0/w c1L1/r e4S0/o a3J0/r *e1T3/r"
    preset = mv.place(mv.square_at(5, 5), LETTERS.index("O"))
    homes = HOME_RANKS
    draws_for_seats = True
    strategy = "tetrapad.bots.a2:A2Player"

    @classmethod
    def deal(cls, tags: "Tags", chance: "Chance") -> None:
        letters = list(DEALT)
        chance.shuffle(letters)
        if not tags.get("Piles"):
            tags["Piles"] = _spell(letters)

    def set_up(self) -> None:
        self.seats = 2
        self.board.put(mv.with_colour(self.preset, WHITE))
        self.piles = _read_piles(self.tags)  # a pile that has been opened becomes ""
        self.opened = 0
        self.pile = bytearray(KINDS)  # what is left of the open pile
        self.next_pile()

    def next_pile(self) -> None:
        self.close_pile()
        self.over = self.opened == PILES
        self.turn = self.opened % 2

    def close_pile(self) -> None:
        self.pile = bytearray(KINDS)
        self.hand = Hand()

    def choices(self) -> "Iterable[int]":
        return () if any(self.pile) else [mv.pile(index + 1) for index in range(PILES) if self.piles[index]]

    def forbids_choice(self, move: int) -> "str | None":
        if mv.action_of(move) != mv.PILE:
            return "No such choice now"
        if any(self.pile):
            return "Finish this pile first"
        return None if move in self.choices() else "No such pile is left"

    def chosen(self, move: int) -> None:
        self.open_pile(mv.number_of(move) - 1, leader=self.opened % 2)

    def pieces_of(self, move: int) -> "list[int]":
        return read_group(self.piles[mv.number_of(move) - 1])

    def open_pile(self, index: int, leader: int) -> None:
        self.pile = bytearray(read_group(self.piles[index]))
        self.piles[index] = ""
        self.opened += 1
        self.hand_to(leader)

    def offer(self, seat: int) -> None:
        """Give a seat the pile. Colour plays no part, so each piece just takes the colour of whoever places it."""
        self.turn = seat
        self.hand = Hand()
        for kind in range(KINDS):
            self.hand.add(kind, seat + 1, self.pile[kind])
        self.near = self.board.beside(self.board.pieces())

    def hand_to(self, seat: int) -> None:
        """A seat that can place none of the pile passes. If both pass, the rest of it is given up."""
        for mover in (seat, 1 - seat):
            self.offer(mover)
            if self.can_place():
                return
            self.notice = "No spot: one seat passes"
        self.notice = "The rest will not fit"
        self.next_pile()

    def forbids(self, move: int) -> "str | None":
        if self.near is not None and not overlap(self.near, move):
            return "Must touch a piece"
        return self.ban(move) if self.invades(move) else None

    def invades(self, move: int) -> bool:
        """Whether the piece has a cell in the enemy half."""
        y = mv.y_of(move)
        return y + HEIGHT[mv.shape_of(move)] > SIDE // 2 if self.turn == 0 else y < SIDE // 2

    def ban(self, move: int) -> "str | None":
        parts = self.board.parts(move, _parts, HOME_RANKS[1 - self.turn])
        for index in range(parts if parts >= 2 else 0):
            if _parts[index]:
                return "Would close off enemy cells"
        return None

    def placed(self, move: int) -> None:
        self.pile[mv.kind_of(move)] -= 1
        if any(self.pile):
            self.hand_to(1 - self.turn)
        else:
            self.next_pile()

    def scores(self) -> "list[int]":
        """The empty cells in each home. Fewer is better."""
        empty = [bin(row).count("1") for row in self.board.free]
        return [sum(empty[: SIDE // 2 + 1]), sum(empty[SIDE // 2 + 1 :])]

    def best_seats(self) -> "list[int]":
        first, second = self.scores()
        return [0 if first < second else 1]

    def lead(self, seat: int) -> int:
        return -super().lead(seat)

    def prompt(self) -> str:
        return "Fill your own half" if any(self.pile) else "Choose a pile"

    def panels(self) -> "list[tuple[Any, ...]]":
        return [("seats",), ("number", "Komi", "+.5", 1), ("piles", tuple(self.piles))]


class A2Version11(A2):
    rules = (
        _GOAL,
        _HOMES,
        "The seats take turns to lead, and the other seat chooses the pile. The game ends when a seat cannot place.",
        "A piece that reaches the enemy half may not leave a hole of one cell beside it.",
        _KOMI,
    )
    strategy = "tetrapad.bots.a2_drafts:Version11Player"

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


_DRAWING, _SPLITTING, _PICKING, _AT_HOME = range(4)


class A2Version10(A2):
    rules = (
        _GOAL,
        _HOMES + " Seat 2 leads first.",
        "Piles come unseen from a bag. Four pieces of each are placed, and the fifth is set aside.",
        _PARTS + " A piece that reaches the enemy half may leave only one.",
        "Last, seat 2 splits the spare pieces in two, and seat 1 picks a group to start. Now you play only at home.",
        "You may discard a spare that you cannot place. A tie goes to the seat whose gaps are farther from the middle.",
    )
    strategy = "tetrapad.bots.a2_drafts:Version10Player"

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
        self.piles[self.opened :] = _spell(letters).split()
        self.tags["Piles"] = " ".join(self.tags["Piles"].split()[: self.opened] + self.piles[self.opened :])

    def prompt(self) -> str:
        return ("Fill your own half", "Split the spares in two", "Choose the first group", "Play at home only")[
            self.stage
        ]

    def panels(self) -> "list[tuple[Any, ...]]":
        if self.stage == _DRAWING:
            return [
                ("seats",),
                ("number", "Pile", f"{self.opened}/{PILES}"),
                ("pieces", "Spare", write_group(self.aside)),
            ]
        waiting = self.groups[-1] if self.stage == _AT_HOME and self.groups else bytearray(KINDS)
        if self.stage == _AT_HOME:
            return [("seats",), ("pieces", "Next", write_group(waiting))]
        return [("seats",), ("pieces", "Spare", write_group(self.aside))]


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


def _spell(letters: "list[str]") -> str:
    return " ".join("".join(sorted(letters[start : start + 5])) for start in range(0, len(letters), 5))


def _read_piles(tags: "Tags") -> "list[str]":
    piles = [word.upper() for word in tags.words("Piles")]
    if [len(pile) for pile in piles] != [5] * PILES:
        raise tags.error("Piles", "must be seven groups of five letters")
    try:
        counts = read_group("".join(piles))
    except RecordError as error:
        raise tags.error("Piles", f"has a wrong letter: {error}")
    if counts != read_group(DEALT):
        raise tags.error("Piles", "must hold four O, six T and five of each other piece")
    tags["Piles"] = " ".join(piles)
    return piles
