"""Games in which each seat has the seven pieces of one colour, and is out when it cannot place."""

from tetrapad import moves as mv
from tetrapad.board import FRAME, MOST_TOUCHED
from tetrapad.game import Game
from tetrapad.hand import Hand
from tetrapad.pieces import CELLS, EDGE_STEPS, KINDS

_PLAYERS = ("Players", ("2", "3", "4", "5"))

_touched = bytearray(MOST_TOUCHED)


class OneColour(Game):
    def set_up(self) -> None:
        self.seats = self.tags.number("Players", 2, 5)
        self.hands = [Hand.of_colour(seat + 1) for seat in range(self.seats)]
        self.hand = self.hands[0]
        self.totals = [0] * self.seats
        self.out: list[int] = []  # in the order in which they went

    def placed(self, move: int) -> None:
        mover = self.turn
        self.totals[mover] += self.preview(move) or 0
        for distance in range(1, self.seats + 1):
            self.turn = (mover + distance) % self.seats
            self.hand = self.hands[self.turn]
            if self.hand.total() and self.turn not in self.out:
                if self.can_place():
                    return
                self.out.append(self.turn)
                self.notice = "No spot: a seat is out"
        self.over = True

    def scores(self) -> "list[int]":
        return self.totals[:]

    def own_neighbours(self, move: int, found: bytearray, corners: bool) -> int:
        count = 0
        for index in range(self.board.touching(move, found, corners)):
            if found[index] != FRAME and mv.colour_of(self.board.slots[found[index]]) == self.turn + 1:
                found[count] = found[index]
                count += 1
        return count


class Edges(OneColour):
    rules = (
        "Keep your colour together: +1 for each cell edge that it shares with itself, -1 for each on the frame.",
        "You have seven pieces, and are out when you cannot place one. The highest total wins.",
    )
    picture = "b2L0/r e4J2/b a5S0/b *c3O0/r"
    strategy = "tetrapad.bots.one_colour:EdgesPlayer"
    options = (_PLAYERS,)

    def preview(self, move: int) -> "int | None":
        board, square = self.board, mv.square_of(move)
        cells = CELLS[mv.shape_of(move)]
        itself = board.cells[square + cells[0]]  # 0 until the piece is down
        points = 0
        for cell in cells:
            for step in EDGE_STEPS:
                slot = board.cells[square + cell + step]
                if slot == FRAME:
                    points -= 1
                elif slot != itself and mv.colour_of(board.slots[slot]) == self.turn + 1:
                    points += 1
        return points

    def counted(self, move: int, found: bytearray) -> int:
        return self.own_neighbours(move, found, corners=False)

    def prompt(self) -> str:
        return "Keep your colour together"


class Corners(OneColour):
    rules = (
        "Place all seven of your pieces. Your colour may meet itself at corners, but never along an edge.",
        "If the touch is 'must', each piece after your first has to meet your colour at a corner.",
        "All who place seven share the win. If nobody does, the last seat to go out wins.",
    )
    picture = "a1L0/r d1O0/b *b4T2/b !c2S1 f3I0/r"
    strategy = "tetrapad.bots.one_colour:CornersPlayer"
    options = (_PLAYERS, ("Touch", ("must", "may")))

    def set_up(self) -> None:
        super().set_up()
        self.must = self.tags.choice("Touch", ("may", "must")) == "must"

    def forbids(self, move: int) -> "str | None":
        if self.own_neighbours(move, _touched, corners=False):
            return "No edge with your colour"
        if self.must and self.totals[self.turn] and not self.own_neighbours(move, _touched, corners=True):
            return "Needs a corner of your colour"
        return None

    def preview(self, move: int) -> "int | None":
        return 1

    def best_seats(self) -> "list[int]":
        return [seat for seat in range(self.seats) if self.totals[seat] == KINDS] or self.out[-1:]

    def prompt(self) -> str:
        return "Needs a corner of your colour" if self.must and self.totals[self.turn] else "Choose a piece"
