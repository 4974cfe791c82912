"""The ways to hand out the set's colours over a filling so that no colour shares an edge with itself."""

from collections.abc import Iterator
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from tetrapad import moves as mv
from tetrapad.hand import Hand
from tetrapad.pieces import CELLS, EDGES, KINDS, RED, WHITE
from tetrapad_tools.counting.beam import Beam
from tetrapad_tools.counting.problem import Problem
from tetrapad_tools.counting.thinning import thin

_SET = Hand.of_sets()
ALL_COLOURINGS = prod(factorial(_SET.count(kind)) for kind in range(KINDS))  # of one filling, good or bad

_COLOURS = range(RED, WHITE + 1)
_FILLINGS_A_RUN = 20
_CROWD = 500
_BIG_CROWD = 50_000


class Colourings(NamedTuple):
    number: float  # an unbiased guess
    example: list[int] | None  # placements with their colours


class Sample(NamedTuple):
    """What one run of the beam says about the real set."""

    fillings: float
    apart: float  # coloured fillings in which no colour meets itself
    examples: list[list[int] | None]  # for each filling looked at, a good colouring if one was found


def samples(beam_size: int, runs: int, seed: int) -> Iterator[Sample]:
    beam, random = Beam(Problem.of_set(), beam_size), np.random.default_rng(seed)
    for _ in range(runs):
        harvest = beam.run(random)
        drawn, chances = thin(harvest.weights, _FILLINGS_A_RUN, random)
        fillings = [harvest.filling(index) for index in drawn]
        found = [colour(filling, _CROWD, random) for filling in fillings]
        apart = (harvest.weights[drawn] / chances) @ np.array([each.number for each in found])
        # A second try looks only for an example. Counting it too would favour high guesses.
        examples = [
            each.example or colour(filling, _BIG_CROWD, random).example
            for each, filling in zip(found, fillings, strict=True)
        ]
        yield Sample(float(harvest.weights.sum()), float(apart), examples)


def colour(placements: list[int], crowd: int, random: np.random.Generator) -> Colourings:
    """Colour the pieces one by one, in every way allowed, and thin the results as the beam does."""
    # Kind by kind, since the last piece of a kind has no choice, and it is best to learn early whether it clashes.
    placements = sorted(placements, key=mv.kind_of)
    chosen = np.zeros((1, 0), dtype=np.uint8)  # a row for each partial colouring, with each colour as one bit
    weights = np.ones(1)
    for index, piece in enumerate(placements):
        rivals = [other for other in range(index) if _must_differ(piece, placements[other])]
        made = np.array([1 << colour for colour in _COLOURS if _SET.count(mv.kind_of(piece), colour)], dtype=np.uint8)
        rows, picks = np.nonzero(np.bitwise_or.reduce(chosen[:, rivals], axis=1)[:, None] & made == 0)
        drawn, chances = thin(weights[rows], crowd, random)
        chosen = np.column_stack([chosen[rows[drawn]], made[picks[drawn]]])
        weights = weights[rows[drawn]] / chances
    if not len(weights):
        return Colourings(0, None)
    colours = [int(bit).bit_length() - 1 for bit in chosen[0]]
    return Colourings(float(weights.sum()), list(map(mv.with_colour, placements, colours)))


def _must_differ(piece: int, other: int) -> bool:
    """The set has no two pieces of one kind and colour, and the rule forbids the same of neighbours."""
    if mv.kind_of(piece) == mv.kind_of(other):
        return True
    apart = mv.square_of(other) - mv.square_of(piece)
    return any(apart + cell in EDGES[mv.shape_of(piece)] for cell in CELLS[mv.shape_of(other)])
