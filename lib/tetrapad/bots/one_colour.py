"""Edges and corners: each seat's cells are one more set of row masks."""

from tetrapad import moves as mv
from tetrapad import native
from tetrapad.board import no_rows
from tetrapad.bots import POINT
from tetrapad.bots.placing import Placer, kinds_in
from tetrapad.bots.search import PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.games.one_colour import Corners, OneColour
    from tetrapad.kernels import colour_plain as colour
    from tetrapad.kernels import fits_plain as fits
else:
    colour = native.load("tetrapad.kernels.colour")
    fits = native.load("tetrapad.kernels.fits")


class OneColourPlayer(Placer):
    BREADTH = (5, 3)
    WORTH = b"\0\0\0\0\0\0\0"  # what it is worth to be rid of each kind, beyond its points

    def __init__(self, game: "OneColour", chance: "Chance") -> None:
        super().__init__(game, chance)
        self.seats = game.seats
        self.hands = [kinds_in(hand) for hand in game.hands]
        self.totals = [POINT * total for total in game.totals]
        self.playing = sum(1 << seat for seat in range(game.seats) if self.hands[seat] and seat not in game.out)
        self.last_out = -1
        self.cells = [no_rows() for _ in game.hands]
        for piece in game.board.pieces():
            fits.switch(self.cells[mv.colour_of(piece) - 1], piece)
            self.totals[mv.colour_of(piece) - 1] += self.WORTH[mv.kind_of(piece)]

    def points(self, move: int) -> int:
        return 1

    def breadth(self) -> "tuple[int, int]":
        # With many rivals, following more than one move of each would never get back to our own turn.
        return self.BREADTH if self.seats == 2 or self.is_ours() else (2, 1)

    def make(self, move: int) -> "Any":
        turn = self.turn
        before = turn, self.hands[turn], self.totals[turn], self.playing, self.last_out
        if move == PASS:
            self.last_out = turn
        else:
            self.totals[turn] += POINT * self.points(move) + self.WORTH[move >> 11]
            self.hands[turn] ^= 1 << (move >> 11)
            fits.switch(self.free, move)
            fits.switch(self.cells[turn], move)
        if move == PASS or not self.hands[turn]:
            self.playing ^= 1 << turn
        self.over = not self.playing
        while self.playing:
            turn = (turn + 1) % self.seats
            if self.playing >> turn & 1:
                break
        self.turn = turn
        return before

    def unmake(self, move: int, before: "Any") -> None:
        turn = self.turn = before[0]
        _, self.hands[turn], self.totals[turn], self.playing, self.last_out = before
        self.over = False
        if move != PASS:
            fits.switch(self.free, move)
            fits.switch(self.cells[turn], move)


class EdgesPlayer(OneColourPlayer):
    VALUE_WORK = 8
    FIRST_BEAM = 12
    WORK = (400, 3000, 22000)
    FIRST_LOOK = (8, 16, 32)

    def __init__(self, game: "OneColour", chance: "Chance") -> None:
        super().__init__(game, chance)
        self.blocking = 2  # what an edge against a rival weighs, beside 5 for a point
        self.rim = no_rows()  # the cells with one edge on the frame, or two
        self.tips = no_rows()
        for rank in range(1, 13):
            self.rim[rank] = 0x1FFE if rank in (1, 12) else 0x1002
        self.tips[1] = self.tips[12] = 0x1002

    def greedy(self) -> "Sliced[int]":
        self.blocking = 0
        return super().greedy()

    def options(self, count: int) -> "Sliced[list[int]]":
        """By the points that they score, and then by how they hem in the rival who is doing best."""
        yield
        free, own, kinds = self.free, self.cells[self.turn], self.hands[self.turn]
        fits.mark_near(free, self.near)
        fits.weigh(own, 0, 5)
        fits.weigh(self.rim, -5, -1 if self.blocking else 0)  # a cluster next to the rim has little room to grow
        fits.weigh(self.tips, -5, 0)
        fits.weigh(self.cells[self.leader() if self.is_ours() else self.seat], 0, self.blocking)
        moves = self.heaviest(free, self.near, kinds, count) if kinds != 127 and self.blocking else []
        return moves or self.heaviest(free, free, kinds, count) or [PASS]

    def points(self, move: int) -> int:
        return colour.edge_points(self.cells[self.turn], move)

    def leader(self) -> int:
        best = self.seat - 1
        for seat in range(self.seats - 1):
            if self.totals[(self.seat + 1 + seat) % self.seats] > self.totals[best]:
                best = (self.seat + 1 + seat) % self.seats
        return best

    def value(self) -> int:
        return self.totals[self.seat] - self.totals[self.leader()]


class CornersPlayer(OneColourPlayer):
    WORTH = b"\x10\0\0\x10\x08\0\x08"
    FIRST_LOOK = (6, 24, 96)
    FIRST_BEAM = 20

    def __init__(self, game: "Corners", chance: "Chance") -> None:
        super().__init__(game, chance)
        self.must = game.must
        self.room = no_rows()
        self.VALUE_WORK = 7 + 3 * game.seats

    def options(self, count: int) -> "Sliced[list[int]]":
        """Out into the open, and over the corners that rivals need."""
        yield
        free, room, near, turn = self.free, self.room, self.near, self.turn
        fits.mark_near(free, near)
        fits.weigh(free, 0, 1 if self.must else -1)
        for seat in range(self.seats):
            if seat != turn and self.playing >> seat & 1:
                self.work -= 4
                colour.territory(free, self.cells[seat], room, near)
                fits.weigh(near, 4, 0)
        colour.territory(free, self.cells[turn], room, near)
        anywhere = self.hands[turn] == 127 or not self.must
        return self.heaviest(room, room if anywhere else near, self.hands[turn], count) or [PASS]

    def value(self) -> int:
        ours = rivals = 0
        for seat in range(self.seats):
            value = self.totals[seat]
            if not self.hands[seat] or (self.over and seat == self.last_out and all(self.hands)):
                value = 16 * POINT
            elif self.playing >> seat & 1:
                space = colour.territory(self.free, self.cells[seat], self.room, self.near)
                # Each cell of space matters less than the one before.
                value += 3 * POINT + 600 * space // (space + 100)
            if seat == self.seat:
                ours = value
            else:
                rivals += value
        # Among many, hindering one rival helps the others as much as us.
        return ours - rivals // (1 if self.seats == 2 else 4 * (self.seats - 1))
