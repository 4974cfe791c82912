"""A2, the territory game for two, version 1.2: leave as few empty cells at home as you can."""

from tetrapad import moves as mv
from tetrapad.board import MOST_TOUCHED, SIDE, overlap
from tetrapad.errors import RecordError
from tetrapad.game import Game
from tetrapad.hand import Hand
from tetrapad.notation import read_group
from tetrapad.pieces import HEIGHT, KINDS, LETTERS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from tetrapad.chance import Chance
    from tetrapad.tags import Tags

DEALT = "IIIIIJJJJJLLLLLOOOOSSSSSTTTTTTZZZZZ"  # the set, less the O that starts in the middle
PILES = 7
HOME_RANKS = (0x007E, 0x1F80)  # by seat, a bit for each rank

_parts = bytearray(MOST_TOUCHED)

GOAL = "Fill your own half. Each piece must share an edge with one that is down. Fewer empty cells at home wins."
HOMES = "Seat 1 (red) and seat 2 (orange) each have the half of their own colour."
KOMI = "Seat 1 loses a tie: that is the half cell of komi."
FEWER = ("number", "Fewer", "wins")  # the panel under the scores
PARTS = "Parts are the empty regions beside a piece once it is down."


class A2(Game):
    rules: "tuple[str, ...]" = (
        GOAL,
        HOMES,
        "The seats take turns to lead. The leader chooses a pile and starts on it. If you can place none, you pass.",
        PARTS + " A piece that reaches the enemy half may not close off a part there.",
        KOMI,
    )
    picture = "c3O0/w c1L1/r e4S0/o a3J0/r *e1T3/r"
    preset = mv.place(mv.square_at(5, 5), LETTERS.index("O"))
    homes = HOME_RANKS
    tie_break = "Tied: red loses by the komi"
    draws_for_seats = True
    strategy = "tetrapad.bots.a2:A2Player"

    @classmethod
    def deal(cls, tags: "Tags", chance: "Chance") -> None:
        letters = list(DEALT)
        chance.shuffle(letters)
        if not tags.get("Piles"):
            tags["Piles"] = spell_piles(letters)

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
        return [("seats",), FEWER, ("piles", tuple(self.piles))]


def spell_piles(letters: "list[str]") -> str:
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
