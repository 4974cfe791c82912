import pytest

from tetrapad import records, solver
from tetrapad.solver import obstacles
from tetrapad_tools.commands.solve import EXPLANATIONS

SPOILT = '[Game "fill"]\na1T0\n'


@pytest.mark.parametrize(
    "record",
    [
        '[Game "fill"] f6O0 a1I1/g',
        '[Game "colours"] f6O0/b',
        '[Game "mixed"][Flip "yes"] 2:a1J1v',
        '[Game "given"][Given "c3T0/w"]',
        '[Game "puzzle"][Size "4x2"][Pieces "JL"][Flip "yes"]',
    ],
)
def test_its_lines_complete_the_record_and_are_canonical(cli, record):
    status, out, err = cli("solve", "-", stdin=record)
    game = records.read(record + "\n" + out)
    assert (status, err, game.over) == (0, "", True)
    assert records.write(game).split()[-len(out.splitlines()) :] == out.splitlines()


def test_a_full_board_needs_nothing(cli):
    assert cli("solve", "-", stdin='[Game "puzzle"][Size "2x2"][Pieces "O"] a1O0') == (0, "", "")


def test_no_filling_is_status_1_with_the_reason_and_its_cells(cli):
    status, out, err = cli("solve", "-", stdin=SPOILT)
    assert (status, out) == (1, "")
    assert "no multiple of four (a1)" in err


def test_best_prints_a_packing_and_its_score(cli):
    status, out, err = cli("solve", "-", "--best", stdin=SPOILT)
    assert (status, records.read(SPOILT + out).scores()) == (1, [-6])
    assert "scores -6, the best there is" in err


def test_a_spent_budget_is_status_3(cli):
    status, out, err = cli("solve", "-", "--budget", 5, stdin='[Game "fill"]')
    assert (status, out) == (3, "")
    assert "--budget" in err


def test_a_seed_repeats(cli):
    first, again, other = (cli("solve", "-", "--seed", seed, stdin='[Game "fill"]') for seed in (1, 1, -(10**30)))
    assert first == again != other
    assert other.status == 0


@pytest.mark.parametrize(
    ("record", "words", "cause"),
    [
        ('[Game "coop"]', [], "not a solo game"),
        ('[Game "fill"] a1Q0', [], "a1Q0"),
        ('[Game "fill"]', ["--budget", "0"], "--budget"),
    ],
)
def test_bad_input_is_status_2(cli, record, words, cause):
    status, out, err = cli("solve", "-", *words, stdin=record)
    assert (status, out) == (2, "")
    assert cause in err


def test_every_reason_is_explained():
    reasons = {value for name, value in vars(obstacles).items() if name.isupper() and isinstance(value, str)}
    assert set(EXPLANATIONS) == reasons - {solver.IMPOSSIBLE} | {solver.EXHAUSTED}
