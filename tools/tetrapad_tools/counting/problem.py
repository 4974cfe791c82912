"""What is to be counted: a rectangle, and the pieces that are to fill it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.hand import Hand
from tetrapad.pieces import KINDS, LETTERS, T


class Stock(NamedTuple):
    """So many equal pieces, and the shapes that each of them can take."""

    shapes: tuple[int, ...]
    number: int


@dataclass(frozen=True)
class Problem:
    width: int
    height: int
    pieces: Sequence[int] | None = None  # how many of each kind, all to be used; None for as many as one likes
    flip: bool = False

    @classmethod
    def of_set(cls, flip: bool = False) -> "Problem":
        """The real board and its 36 pieces."""
        hand = Hand.of_sets()
        return cls(SIDE, SIDE, [hand.count(kind) for kind in range(KINDS)], flip)

    def __str__(self) -> str:
        named = " ".join(f"{number}{LETTERS[kind]}" for kind, number in enumerate(self.pieces or ()) if number)
        return f"{self.width}x{self.height} with {named or 'any pieces'}{', flips allowed' * self.flip}"

    @property
    def area(self) -> int:
        return self.width * self.height

    def stocks(self) -> list[Stock]:
        """The pieces, with equal ones together. Where they may be turned over, J equals L and S equals Z."""
        faces = (mv.FACE_UP, mv.FACE_DOWN) if self.flip else (mv.FACE_UP,)
        numbers: Counter[tuple[int, ...]] = Counter()
        for kind in range(KINDS):
            shapes = {mv.shape_of(mv.place(0, kind, turns, face)) for turns in range(4) for face in faces}
            numbers[tuple(sorted(shapes))] += self.area // 4 if self.pieces is None else self.pieces[kind]
        return [Stock(shapes, number) for shapes, number in numbers.items() if number]

    def obstacle(self) -> str | None:
        """Why there is no filling, if that can be seen without trying."""
        if self.area % 4:
            return f"The board's area, {self.area}, is not a multiple of 4."
        if self.pieces is None:
            return None
        if (covered := 4 * sum(self.pieces)) != self.area:
            return f"Every piece must be used, but they cover {covered} cells and the board has {self.area}."
        if self.pieces[T] % 2:
            return "An odd number of T pieces cannot cover as many black cells of a chessboard as white ones."
        return None
