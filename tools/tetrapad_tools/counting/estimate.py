"""Estimates of counts that are too big to find exactly."""

from collections.abc import Iterator

import numpy as np

from tetrapad_tools.counting.beam import Beam
from tetrapad_tools.counting.problem import Problem


def guesses(problem: Problem, beam_size: int, runs: int, seed: int) -> Iterator[float]:
    """Independent guesses at the number of fillings, each of them right on average."""
    beam, random = Beam(problem, beam_size), np.random.default_rng(seed)
    for _ in range(runs):
        yield float(beam.run(random).weights.sum())
