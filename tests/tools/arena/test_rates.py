import random

import pytest

from tetrapad_tools.arena.rates import Rate, elo


def test_a_clean_sweep_has_wilsons_interval():
    assert Rate.of([1] * 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)
    assert Rate.of([0] * 20, together=2) == pytest.approx((0, 0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("alike", [0, 1])
def test_the_interval_holds_the_truth_95_times_in_100_even_if_a_deals_games_go_alike(alike):
    lots, held = random.Random(1), 0
    for _ in range(400):
        shares = []
        for _ in range(50):
            first = lots.random() < 0.7
            shares += [first, first if alike else lots.random() < 0.7]
        rate = Rate.of(shares, together=2)
        held += rate.low <= 0.7 <= rate.high
    assert 370 <= held <= 394


def test_elo():
    assert [elo(0.5, 2), elo(0.75, 2), elo(0.25, 4), elo(1, 2), elo(0.5, 1)] == [0, 191, 0, None, None]


@pytest.mark.parametrize("pair", [[1, 1], [1, 0]])
def test_repeats_do_not_narrow_the_interval(pair):
    rate = Rate.of(pair * 100, together=2, different=2)
    assert (rate.value, rate.low < 0.35, rate.high > 0.9) == (sum(pair) / 2, True, True)
