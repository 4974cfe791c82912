"""Crisis on Touching v1.1: touch as many pieces as you can, in the way that the card demands."""

from tetrapad import moves as mv
from tetrapad.board import MOST_TOUCHED, overlap
from tetrapad.game import Game
from tetrapad.hand import Hand
from tetrapad.pieces import COLOUR_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.chance import Chance
    from tetrapad.tags import Tags

# What a record without a Deck tag means. It never changes.
STANDARD_DECK = "open-up frame-up back-up same-up frame-down back-down other-up same-down other-down"
# Cards 1 to 9 of new games. Part of the standard deck is a reconstruction: if your real cards differ, write them here.
DECK = STANDARD_DECK

NOT_IN_PLAIN_SET = (7, 9)
FACES = {"up": mv.FACE_UP, "down": mv.FACE_DOWN}
DEMANDS = {
    "open": "Share no edge with anything",
    "frame": "Touch the frame",
    "back": "Touch a face-down piece",
    "same": "Touch the same colour",
    "other": "Touch another colour",
}
# Whose piece a seat holds, when it need not be its own. A language has each of these in every colour.
BORROWED = "Opening: play {0}'s piece"
REVEALED = "It's {0}: {0} scores"

_touched = bytearray(MOST_TOUCHED)


class Crisis(Game):
    rules = (
        "Place your piece as the card says. Score 1 for each piece that it touches, corners too, and 1 for the frame.",
        "First, each seat puts down two of the next seat's pieces: one face up, one face down.",
        "Each round a card says which way up your piece goes, and what it must share an edge with.",
        "Each score can be claimed only as often as there are seats. With no legal spot, place anywhere for -1.",
        "In the last round, lift any face-down piece and play it. Its colour gets the points, so remember them!",
        "The lowest total leads each round. The highest single seat wins.",
    )
    picture = "a1L0/b e1O0/y d4S0v/g a5I1/o *b2T0/r"
    tie_break = "Tied: the later mover wins"
    strategy = "tetrapad.bots.crisis:CrisisPlayer"
    options = (("Players", ("2", "3", "4", "5")), ("Rounds", ("5", "3")), ("Plain", ("no", "yes")))
    quick = {"Players": "3", "Rounds": "3"}  # with three at the table, each has just one colour to follow

    @classmethod
    def deal(cls, tags: "Tags", chance: "Chance") -> None:
        rounds = int(tags.choice("Rounds", ("5", "3")))
        del tags.values["Rounds"]
        if DECK != STANDARD_DECK and not tags.get("Deck"):
            tags["Deck"] = DECK
        cards = deck_numbers(tags.flag("Plain"))
        chance.shuffle(cards)
        if not tags.get("Cards"):
            tags["Cards"] = _spell(cards[:rounds])

    def set_up(self) -> None:
        self.players = self.tags.number("Players", 2, 5)
        self.seats = 4 if self.players == 2 else self.players
        self.plain = self.tags.flag("Plain")
        self.deck = _read_deck(self.tags)
        self.cards = _read_cards(self.tags, self.plain)
        self.hands = [Hand.of_colour(seat + 1) for seat in range(self.seats)]
        self.totals = [0] * self.seats
        self.claims = bytearray([self.seats] * (MOST_TOUCHED + 1))  # how often each score can still be taken
        self.round = 0  # the opening
        self.order = [seat for seat in range(self.seats) for _ in range(2)]
        self.step = 0  # how far along the order we are
        self.condition = ""
        self.colour = 0  # of the piece being played
        self.stuck = False
        self._begin_turn()

    @property
    def last_round(self) -> bool:
        return self.round == len(self.cards)

    def _begin_turn(self) -> None:
        self.turn = self.order[self.step]
        if self.round == 0:
            # Each seat takes two pieces from the next seat's hand: first one face up, then one face down.
            self.hand = self.hands[(self.turn + 1) % self.seats]
            self.faces = (mv.FACE_DOWN if self.step % 2 else mv.FACE_UP,)
        elif self.last_round:
            self.hand = Hand()  # until the seat lifts a piece
        else:
            self._offer(self.hands[self.turn], self.turn + 1)

    def _offer(self, hand: Hand, colour: int) -> None:
        """Work out what the card allows this hand. A seat that has nowhere at all to go takes -1 and is passed over."""
        self.hand = hand
        self.colour = colour
        wanted = [piece for piece in self.board.pieces() if self._is_wanted(piece)]
        self.contact = self.board.beside(wanted, frame=self.condition in ("open", "frame"))
        self.near = None if self.condition == "open" else self.contact
        self.stuck = False
        if not self.can_place():
            self.stuck = True
            self.near = None
            if not self.can_place():
                self.notice = "Nothing fits: -1"
                self._end_turn(-1)

    def _is_wanted(self, piece: int) -> bool:
        """Whether the card is about this neighbour. A face-down neighbour meets only `back`."""
        if self.condition == "open":
            return True
        if mv.face_of(piece) == mv.FACE_DOWN:
            return self.condition == "back"
        if self.condition == "same":
            return self.plain or mv.colour_of(piece) == self.colour
        return self.condition == "other" and mv.colour_of(piece) != self.colour

    def forbids(self, move: int) -> "str | None":
        if self.round == 0 or self.stuck:
            return None
        in_contact = overlap(self.contact, move) > 0
        if in_contact == (self.condition == "open"):
            return self._demand()
        if not self.claims[self.board.touching(move, _touched)]:
            return "That score is used up"
        return None

    def _demand(self) -> str:
        return "Touch a face-up piece" if self.plain and self.condition == "same" else DEMANDS[self.condition]

    def preview(self, move: int) -> "int | None":
        if self.round == 0:
            return None
        return -1 if self.stuck else self.board.touching(move, _touched)

    def counted(self, move: int, found: bytearray) -> int:
        return 0 if self.round == 0 or self.stuck else self.board.touching(move, found)

    def placed(self, move: int) -> None:
        points = self.preview(move)
        if points is not None and not self.stuck:
            self.claims[points] -= 1
        self._end_turn(points or 0)

    def forbids_lift(self, piece: int) -> "str | None":
        if not self.last_round:
            return "Lift only in the last round"
        if self.hand.total():
            return "The lift is binding"
        return None if mv.face_of(piece) == mv.FACE_DOWN else "Lift a face-down piece"

    def lifted(self, piece: int) -> None:
        self.hand.add(mv.kind_of(piece), mv.colour_of(piece))
        self.notice = "" if self.plain else REVEALED.format(COLOUR_NAMES[mv.colour_of(piece)])
        self._offer(self.hand, mv.colour_of(piece))

    def _end_turn(self, points: int) -> None:
        self.totals[self.colour - 1 if self.last_round and not self.plain else self.turn] += points
        self.step += 1
        if self.step == len(self.order):
            if self.last_round:
                self.over = True
                return
            self._begin_round()
        self._begin_turn()

    def _begin_round(self) -> None:
        self.order = self._catch_up_order() if self.round else list(range(self.seats))
        self.step = 0
        if self.round and not self.notice:
            tied = self.totals[self.order[0]] == self.totals[self.order[1]]
            self.notice = "Tied lowest: next seat leads" if tied else "The lowest total leads"
        self.condition, face = self.deck[self.cards[self.round] - 1]
        self.faces = (face,)
        self.round += 1

    def _catch_up_order(self) -> "list[int]":
        """Lowest total first. Ties go clockwise: after the old first seat for the lead, then from the new one."""

        def lowest_first(start: int) -> "list[int]":
            return sorted(range(self.seats), key=lambda seat: (self.totals[seat], (seat - start) % self.seats))

        return lowest_first(lowest_first(self.order[0] + 1)[0])

    def scores(self) -> "list[int]":
        return self.totals[:]

    def best_seats(self) -> "list[int]":
        """The highest total; of tied seats, the one that moved later in the last round."""
        return [[seat for seat in self.order if self.totals[seat] == max(self.totals)][-1]]

    def hide(self, seat: int, chance: "Chance") -> None:
        seen = self.cards[: self.round]
        unseen = [card for card in deck_numbers(self.plain) if card not in seen]
        chance.shuffle(unseen)
        self.cards = (seen + unseen)[: len(self.cards)]
        self.tags["Cards"] = _spell(self.cards)

    def option(self, name: str) -> str:
        return str(len(self.cards)) if name == "Rounds" else super().option(name)  # a record has Cards in its place

    def prompt(self) -> str:
        if self.round == 0:
            return BORROWED.format(COLOUR_NAMES[(self.turn + 1) % self.seats + 1])
        if not self.hand.total():
            return "Last round: lift a grey piece"
        return "No legal spot: anywhere, -1" if self.stuck else self._demand()

    def panels(self) -> "list[tuple[Any, ...]]":
        colour = self.colour if self.hand.total() or self.over else 0
        return [
            ("seats",),
            ("card", self.condition, self.faces[0], colour, self.round, len(self.cards)),
            ("claims", bytes(self.claims), self.seats),
        ]


def deck_numbers(plain: bool) -> "list[int]":
    return [card for card in range(1, 10) if not (plain and card in NOT_IN_PLAIN_SET)]


def _spell(cards: "list[int]") -> str:
    return " ".join(str(card) for card in cards)


def _read_deck(tags: "Tags") -> "tuple[tuple[str, int], ...]":
    words = tags.words("Deck") if "Deck" in tags.values else STANDARD_DECK.split()
    if len(words) != 9:
        raise tags.error("Deck", f"must have nine cards, not {len(words)}")
    deck = []
    for word in words:
        condition, _, face = word.partition("-")
        if condition not in DEMANDS or face not in FACES:
            raise tags.error("Deck", f'has "{word}": a card is open, frame, back, same or other, then -up or -down')
        deck.append((condition, FACES[face]))
    if "Deck" in tags.values:
        tags["Deck"] = " ".join(words)
    return tuple(deck)


def _read_cards(tags: "Tags", plain: bool) -> "list[int]":
    words = tags.words("Cards")
    if len(words) not in (3, 5) or not all(len(word) == 1 and "1" <= word <= "9" for word in words):
        raise tags.error("Cards", "must be five or three card numbers from 1 to 9")
    cards = [int(word) for word in words]
    if len(set(cards)) < len(cards):
        raise tags.error("Cards", "has the same card twice")
    if any(card not in deck_numbers(plain) for card in cards):
        raise tags.error("Cards", "has card 7 or 9, which the plain set leaves out")
    tags["Cards"] = _spell(cards)
    return cards
