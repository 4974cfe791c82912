"""Many counts in one long integer: a digit for each choice of pieces that may have been used so far.

Using a piece then moves every count at once, by a mask and a shift, at the speed of Python's own arithmetic.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Step(NamedTuple):
    """What using one piece of a stock does to a tally."""

    spare: int  # a mask of the digits that still have such a piece
    shift: int  # how many bits they move up


UNTRACKED = Step(-1, 0)


class Tally:
    def __init__(self, numbers: Sequence[int], digit_bits: int) -> None:
        # The biggest stock needs no track: if all the others come out even on a full board, so does it.
        self._numbers = list(numbers)
        self._numbers[numbers.index(max(numbers))] = 0
        self._digit_bits = digit_bits
        self._shifts = []
        self.bits = digit_bits
        for number in self._numbers:
            self._shifts.append(self.bits)
            self.bits *= number + 1

    def steps(self) -> list[Step]:
        """The step for each stock."""
        return [
            Step(self._repeat((1 << number * shift) - 1, (number + 1) * shift), shift) if number else UNTRACKED
            for number, shift in zip(self._numbers, self._shifts, strict=True)
        ]

    def all_used(self, tally: int) -> int:
        """The count in which every piece has been used."""
        return tally >> self.bits - self._digit_bits

    def _repeat(self, pattern: int, period: int) -> int:
        while period < self.bits:
            pattern |= pattern << period
            period *= 2
        return pattern & (1 << self.bits) - 1
