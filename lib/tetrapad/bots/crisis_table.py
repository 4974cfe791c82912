"""A game of Crisis cut down to what looking ahead needs, and quick to take back.

A *play* is `score << 17 | move`, with the piece's colour in the move. A seat that is stuck has the score `STUCK`.
"""

from tetrapad import moves as mv
from tetrapad import native
from tetrapad.pieces import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.games.crisis import Crisis
    from tetrapad.kernels.touches_plain import Touches
else:
    Touches = native.load("tetrapad.kernels.touches").Touches

STUCK = 15
MOVE = (1 << 17) - 1
ALL_SPOTS = 19 << 8
ANYWHERE, LEAST = 128, 256  # bits of a wish
_LAYERS = {"open": 255, "frame": 64, "back": 1, "same": 62, "other": 62}


class Table:
    def __init__(self, game: "Crisis") -> None:
        self.touches = Touches()
        self.seats, self.plain, self.rounds = game.seats, game.plain, len(game.cards)
        self.round, self.step, self.order = game.round, game.step, game.order
        self.card = (game.condition, game.faces[0])
        self.totals = game.totals
        self.claims = game.claims
        self.scores = sum(1 << score for score in range(STUCK) if game.claims[score])
        self.hands = [sum(1 << kind for kind in range(KINDS) if hand.count(kind)) for hand in game.hands]
        self.backs = [piece for piece in game.board.pieces() if mv.face_of(piece)]
        self.trail: list[int] = []  # the pieces put down or lifted since
        self.work = 0

    def save(self) -> "Any":
        lists = self.totals[:], self.claims[:], self.hands[:], self.backs[:]
        return len(self.trail), (self.round, self.step, self.order, self.card, self.scores) + lists

    def restore(self, saved: "Any") -> None:
        """Go back. What was saved serves only once."""
        while len(self.trail) > saved[0]:
            self.touches.switch(self.trail.pop())
        self.round, self.step, self.order, self.card, self.scores = saved[1][:5]
        self.totals, self.claims, self.hands, self.backs = saved[1][5:]

    def wish(self, kinds: int, colour: int) -> int:
        """What the card asks of these pieces, as `Touches.pick` takes it."""
        if not self.round:
            return kinds << 11 | self.step % 2 << 10 | ANYWHERE
        condition, face = self.card
        layers = _LAYERS[condition]
        if condition == "other":
            layers ^= 1 << colour
        elif condition == "same" and not self.plain:
            layers = 1 << colour
        return kinds << 11 | face | layers

    def best(self, kinds: int, colour: int, least: int = 0) -> int:
        """The play that scores most, or least. If nothing fits, it has a colour and no square."""
        wish = self.wish(kinds, colour)
        self.work += 6 if kinds & kinds - 1 == 0 else 12
        play = self.touches.pick(wish | least, self.scores, ALL_SPOTS)
        if not play:
            play = STUCK << 17 | self.touches.pick(wish & ~511 | ANYWHERE, 0x7FFF, ALL_SPOTS) & MOVE
        return play | colour << 14

    def switch(self, move: int) -> None:
        self.work += 8
        self.touches.switch(move)
        self.trail.append(move)

    def lift(self, piece: int) -> None:
        self.switch(piece)
        self.backs.remove(piece)

    def play(self, choice: "tuple[int, int]") -> None:
        """Lift the first of these, unless it is 0, and make the second."""
        if choice[0]:
            self.lift(choice[0])
        self.place(choice[1])

    def place(self, play: int) -> None:
        move, score, owner = play & MOVE, play >> 17, (play >> 14 & 7) - 1
        if move & 255:
            self.switch(move)
            self.hands[owner] &= ~(1 << (move >> 11 & 7))
            if move & mv.FACE_DOWN:
                self.backs.append(move)
        if self.round:
            self.totals[self.order[self.step] if self.plain else owner] += -1 if score == STUCK else score
            if score != STUCK:
                self.claims[score] -= 1
                if not self.claims[score]:
                    self.scores ^= 1 << score
        self.step += 1

    def begin_round(self, card: "tuple[str, int]") -> None:
        seats, totals = self.seats, self.totals
        self.work += 8
        first = 0
        if self.round:
            start = self.order[0] + 1
            first = min([totals[seat] << 6 | (seat - start) % seats << 3 | seat for seat in range(seats)]) & 7
        keys = sorted([totals[seat] << 6 | (seat - first) % seats << 3 | seat for seat in range(seats)])
        self.order = [key & 7 for key in keys]
        self.round += 1
        self.step = 0
        self.card = card
