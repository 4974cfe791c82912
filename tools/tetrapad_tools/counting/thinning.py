"""Keeps a crowd of weighted candidates small, without changing the total that it is expected to give."""

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


def thin(promise: Floats, size: int, random: np.random.Generator) -> tuple[Integers, Floats]:
    """Draw about `size` candidates, favouring those with more promise. Return them, and the chance that each had.

    Whoever divides a survivor's weight by its chance keeps every expected total as it was, however poor the promise is
    as a guess, so long as it is 0 only for the hopeless. None is drawn twice, which would only repeat work.
    """
    if np.count_nonzero(promise) <= size:
        hopeful = np.flatnonzero(promise)
        return hopeful, np.ones(len(hopeful))
    chances = np.minimum(promise * (size / promise.sum()), 1)
    # Evenly spaced marks along the chances laid end to end: each is hit as often as it should be, and no clumps form.
    marks = np.floor(np.cumsum(chances) + random.random())
    drawn = np.flatnonzero(np.diff(marks, prepend=0))
    return drawn, chances[drawn]
