"""A hand: how many pieces of each colour and kind someone holds."""

from tetrapad.pieces import BLUE, KINDS, RED, WHITE, T


class Hand:
    def __init__(self, counts: "bytearray | None" = None) -> None:
        self.counts = counts or bytearray(8 * KINDS)  # by `8 * kind + colour`; colour 0 holds the kind's total

    @classmethod
    def of_colour(cls, colour: int) -> "Hand":
        """The seven pieces of one colour."""
        hand = cls()
        for kind in range(KINDS):
            hand.add(kind, colour)
        return hand

    @classmethod
    def of_sets(cls, sets: int = 1) -> "Hand":
        """Whole sets of 36: every kind in five colours, and a white T."""
        hand = cls()
        for colour in range(RED, BLUE + 1):
            for kind in range(KINDS):
                hand.add(kind, colour, sets)
        hand.add(T, WHITE, sets)
        return hand

    def copy(self) -> "Hand":
        return Hand(self.counts[:])

    def count(self, kind: int, colour: int = 0) -> int:
        """How many of a kind: in one colour, or in all."""
        return self.counts[8 * kind + colour]

    def total(self) -> int:
        return sum(self.counts) // 2

    def first_colour(self, kind: int) -> int:
        """The first colour in which this kind is still held, or 0."""
        for colour in range(RED, WHITE + 1):
            if self.counts[8 * kind + colour]:
                return colour
        return 0

    def add(self, kind: int, colour: int, number: int = 1) -> None:
        self.counts[8 * kind] += number
        self.counts[8 * kind + colour] += number

    def take(self, kind: int, colour: int) -> None:
        self.add(kind, colour, -1)
