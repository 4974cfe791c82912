import subprocess
import sys

import pytest

from tetrapad import records
from tetrapad_tools.commands import survey
from tetrapad_tools.counting.problem import Problem

QUICK = ("--runs", 30, "--beam", 30)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["--size", "999x999"], "not a multiple of 4"),
        (["--size", "12x12", "--pieces", "IJL"], "cover 12 cells and the board has 144"),
        (["--pieces", "IJLOSTZ" * 5 + "O", "--estimate"], "odd number of T"),
    ],
)
def test_obvious_zeroes_say_why(cli, words, reason):
    status, out, _ = cli("count", *words)
    assert (status, out.splitlines()[-1]) == (0, "0")
    assert reason in out


@pytest.mark.parametrize(
    "words", [[], ["--flip"], ["--size", "1000x1000"], ["--size", "4x140", "--pieces", "IJLOSTZ" * 20]]
)
def test_a_job_too_big_is_refused(cli, words):
    status, out, err = cli("count", *words)
    assert (status, out) == (3, "")
    assert "too big" in err
    assert "--estimate" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "6"], '"6" is not a width and a height'),
        (["--size", "0x4"], "from 1 to 1000"),
        (["--size", "4x2", "--pieces", "IX"], "--pieces"),
        (["--size", "4x2", "--pieces", ""], "names no piece"),
        (["--size", "16x16", "--estimate"], "up to 12x100"),
        (["--estimate", "--runs", "2"], "--runs"),
        (["--estimate", "--seed", "-1"], "--seed"),
    ],
)
def test_bad_input_is_named(cli, words, cause):
    status, out, err = cli("count", *words)
    assert (status, out) == (2, "")
    assert cause in err


def test_any_spelling_is_read(cli):
    assert cli("count", "--size", "4×2", "--pieces", "l, l").out == "1\n"


def test_an_estimate_repeats_with_its_seed(cli):
    first, again, other = (cli("count", "--size", "6x6", "--estimate", *QUICK, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert "95% interval" in first.out
    assert float(first.out.splitlines()[-1]) == pytest.approx(178939, rel=0.1)


def test_an_estimate_never_claims_zero(cli):
    status, out, err = cli("count", "--size", "4x4", "--pieces", "SSSS", "--estimate", *QUICK)
    assert (status, out) == (3, "")
    assert "no run found a filling" in err


@pytest.mark.parametrize(("words", "status", "text"), [([], 0, "117"), (["--estimate"], 2, "needs NumPy")])
def test_without_numpy(words, status, text):
    script = "import sys; sys.modules['numpy'] = None; from tetrapad_tools.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "count", "--size", "4x4", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == status
    assert text in done.stdout + done.stderr


def test_an_estimate_that_rests_on_a_few_lucky_runs_is_not_given(cli):
    words = ["count", "--size", "4x14", "--pieces", "IIJJLLOOSSTTZZ", "--estimate", "--runs", 30]
    status, out, err = cli(*words, "--beam", 3)
    assert (status, out, "a few runs outweigh the rest" in err) == (3, "", True)
    assert cli(*words, "--beam", 100).status == 0


def test_survey_writes_a_filling_with_its_colours_apart(cli, tmp_path):
    status, out, _ = cli("survey", "colours", *QUICK, "--out", tmp_path / "apart.4rdp")
    game = records.read((tmp_path / "apart.4rdp").read_text())
    assert (status, game.id, game.over) == (0, "colours", True)
    assert "no colour meets itself" in out


def test_survey_replaces_its_own_filling_and_no_game_that_was_played(cli, tmp_path):
    path = tmp_path / "apart.4rdp"
    assert cli("survey", "colours", *QUICK, "--out", path).status == 0
    first = path.read_text()
    assert cli("survey", "colours", *QUICK, "--seed", 5, "--out", path).status == 0
    assert path.read_text() != first
    path.write_text('[Name "Mei"]\n' + first)
    assert cli("survey", "colours", *QUICK, "--out", path)[:2] == (2, "")
    assert path.read_text() == '[Name "Mei"]\n' + first


def test_survey_checks_the_estimator(cli, monkeypatch):
    monkeypatch.setattr(survey, "KNOWN", [Problem(4, 4)])
    assert "| 117 | 1.000 ± 0.000 | 2 of 2 |" in cli("survey", "estimator", "--trials", 2).out
