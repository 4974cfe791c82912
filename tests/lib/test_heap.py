"""The engine's share of a small heap, and of a small stack, on built files. `pytest -s` prints the figures."""

import pytest

# The most KB on 32-bit MicroPython, apart from native code.
BUDGETS = {
    "crisis 5": 53,
    "a2-1.2 5": 50,
    "a2-1.1 5": 52,
    "a2-1.0 5": 57,
    "duel 5": 54,
    "teams 5": 57,
    "edges 5": 46,
    "corners 5": 48,
    "coop 5": 44,
    "crisis zero": 61,
    "a2-1.2 zero": 61,
    "fill solver": 46,
    "mixed solver": 47,
    "colours solver": 56,
    "puzzle solver": 52,
    "crisis coach": 59,
    "a2-1.0 coach": 60,
}
WIDER = 1.6  # what 64-bit words make of that
DEEPEST = 4  # imports inside one another. Each takes a tenth of a Pico's stack


@pytest.mark.slow
@pytest.mark.parametrize("case", BUDGETS)
def test_the_engine_keeps_to_its_budget(micropython, unix_build, word_size, case):
    most, deepest = map(
        int, micropython("tests/lib/heap_on_micropython.py", unix_build, *case.split(), heap="300K").split()
    )
    print(f"{case}: {most / 1024:.1f} KB")
    assert most <= 1024 * BUDGETS[case] * (WIDER if word_size == 8 else 1)
    assert deepest <= DEEPEST
