"""A seeded generator that gives the same numbers on every platform.

It is L'Ecuyer's combination of three small congruential generators (CACM 31(6), 1988), with a period of about
8e12. No product passes 2**23, so the chip never allocates a long integer.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SPAN = 32362


class Chance:
    def __init__(self, seed: int) -> None:
        # Neighbouring seeds would start with related numbers, so scramble the seed's bits first.
        seed &= 0xFFFFFFFFFFFF
        for _ in range(3):
            seed = (seed ^ seed >> 23) * 0x5DEECE66D + 0x2545F491 & 0xFFFFFFFFFFFF
        self._a = seed % 32362 + 1
        self._b = (seed >> 16) % 31726 + 1
        self._c = (seed >> 32) % 31656 + 1

    def _draw(self) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % _SPAN

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, all equally likely. `limit` is from 1 to 10**9."""
        if not 1 <= limit <= 1_000_000_000:
            raise ValueError("limit must be from 1 to 1,000,000,000")
        span = _SPAN if limit <= _SPAN else _SPAN * _SPAN
        while True:
            number = self._draw() if span == _SPAN else self._draw() * _SPAN + self._draw()
            if number < span - span % limit:
                return number % limit

    def shuffle(self, items: "list[Any]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
