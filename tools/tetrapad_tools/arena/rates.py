"""Win rates and Elo ratings, with 95% intervals."""

from collections.abc import Sequence
from math import log10, sqrt
from statistics import NormalDist
from typing import NamedTuple

from tetrapad_tools.counting.interval import Interval

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, shares: Sequence[float], together: int = 1, different: int | None = None) -> "Rate":
        """Wilson's interval for shares of a win, where each run of `together` games has one deal.

        Games of one deal are not independent. So the number of games in the formula is the number of independent
        ones that would vary as much as the deals did, but never more than were `different`: a repeat is no evidence.
        """
        rate = sum(shares) / len(shares)
        deals = [shares[start : start + together] for start in range(0, len(shares), together)]
        games: float = len(deals)
        if len(deals) > 1 and 0 < rate < 1:
            margin = Interval.of_ratio([sum(deal) for deal in deals], [len(deal) for deal in deals]).margin
            games = min(_Z**2 * rate * (1 - rate) / margin**2, len(shares)) if margin else len(shares)
        games = min(games, different or games)
        middle = rate + _Z**2 / (2 * games)
        half = _Z * sqrt(rate * (1 - rate) / games + (_Z / (2 * games)) ** 2)
        scale = 1 + _Z**2 / games
        return cls(rate, (middle - half) / scale if rate else 0.0, (middle + half) / scale if rate < 1 else 1.0)

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


def elo(rate: float, sides: int) -> int | None:
    """How far above its average rival a side stands that wins so often. None if it always wins, or never."""
    return round(400 * log10(rate / (1 - rate) * (sides - 1))) if 0 < rate < 1 and sides > 1 else None
