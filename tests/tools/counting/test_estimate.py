import random
from itertools import permutations, product

import numpy as np
import pytest

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.board import Board
from tetrapad.notation import read_group, read_move
from tetrapad.pieces import CELLS, EDGE_STEPS
from tetrapad_tools.counting import exact
from tetrapad_tools.counting.beam import Beam
from tetrapad_tools.counting.colourings import colour
from tetrapad_tools.counting.estimate import guesses
from tetrapad_tools.counting.interval import Interval
from tetrapad_tools.counting.problem import Problem
from tetrapad_tools.counting.thinning import thin

MIXED = Problem(5, 8, read_group("IILLOOSSTT"), flip=True)


def test_thinning_draws_each_candidate_as_often_as_it_says():
    promise, lots = np.array([9.0, 0, 1, 2, 0.5, 3, 0]), np.random.default_rng(1)
    totals = np.zeros(len(promise))
    for _ in range(4000):
        drawn, chances = thin(promise, 3, lots)
        totals[drawn] += 1 / chances
    assert totals / 4000 == pytest.approx([1, 0, 1, 1, 1, 1, 0], rel=0.15)


@pytest.mark.parametrize(
    "problem", [Problem(1, 12), Problem(12, 2), Problem(4, 7), Problem(6, 6, read_group("IIJLOSTTZ")), MIXED], ids=str
)
def test_a_beam_that_drops_only_the_hopeless_is_exact(problem):
    assert list(guesses(problem, 10**7, runs=1, seed=0)) == [exact.count(problem)]


def test_a_narrow_beam_is_unbiased_and_its_intervals_hold():
    problem = Problem(4, 8, read_group("IJLLOSTT"), flip=True)
    truth, found = exact.count(problem), list(guesses(problem, 20, runs=1800, seed=1))
    assert len(set(found)) > 1000
    whole = Interval.of_mean(found)
    assert abs(whole.value - truth) < 1.5 * whole.margin < 0.05 * truth
    assert sum(Interval.of_mean(found[trial::60]).holds(truth) for trial in range(60)) >= 52


def test_the_real_set_is_harvested_as_fillings_that_the_rules_accept():
    harvest = Beam(Problem.of_set(), 300).run(np.random.default_rng(0))
    assert len(harvest.weights)
    for index in range(len(harvest.weights)):
        game = games.deal("fill")
        for move in harvest.filling(index):
            game.play(move)
        assert game.over


def test_interval_uses_students_t():
    assert Interval.of_mean([0, 2] * 15) == pytest.approx((1, 2.045 / 29**0.5), rel=0.002)


def test_ratio_intervals_hold():
    chance, held = random.Random(0), 0
    for _ in range(200):
        wholes = [chance.uniform(1, 9) for _ in range(40)]
        held += Interval.of_ratio([whole * chance.uniform(0, 6) for whole in wholes], wholes).holds(3)
    assert 180 <= held <= 198


def test_colourings_agree_with_brute_force():
    pieces = [read_move(word) for word in ("a1O0", "c1O0", "a3T2", "c4T0", "e1I0")]
    board = Board()
    for piece in pieces:
        assert not board.misfit(piece)
        board.put(piece)
    touching = {
        (index, pieces.index(other))
        for index, piece in enumerate(pieces)
        for cell, step in product(CELLS[mv.shape_of(piece)], EDGE_STEPS)
        if (other := board.piece_at(mv.square_of(piece) + cell + step)) not in (0, piece)
    }
    choices = product(permutations(range(5), 2), permutations(range(6), 2), permutations(range(5), 1))
    good = sum(all(hues[a] != hues[b] for a, b in touching) for hues in (o + t + i for o, t, i in choices))
    lots = np.random.default_rng(0)
    assert colour(pieces, 10_000, lots).number == good
    assert np.mean([colour(pieces, 10, lots).number for _ in range(200)]) == pytest.approx(good, rel=0.03)
