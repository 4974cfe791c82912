"""Dealing: puzzles, their codes and grades, and the start of `given`."""

import hashlib
import random
from pathlib import Path

import pytest

from tetrapad import games, records
from tetrapad import moves as mv
from tetrapad.errors import IllegalMove, RuleError
from tetrapad.games import puzzle_codes as codes
from tetrapad.notation import read_move
from tetrapad.solver import SOLVED, Solver, position_of
from tetrapad_tools.counting import difficulty
from tetrapad_tools.counting.starts import placements, played


def solved(game):
    return Solver(position_of(game)).answer().verdict == SOLVED


def puzzle_tags(code):
    tags = games.deal("puzzle", settings={"Code": code}).tags
    return tags["Size"], tags["Pieces"], tags["Given"]


def test_codes_give_these_puzzles_for_ever():
    """People have written codes down. If this fails, mend the code and not the test."""
    assert puzzle_tags("B4071") == ("6x4", "IJOOO", "c2J3")
    puzzles = [codes.puzzle_of(codes.code_at(index)) for index in range(0, 40_000, 7)]
    assert hashlib.sha256(repr(puzzles).encode()).hexdigest()[:16] == "0107c1b45a0187e3"


@pytest.mark.parametrize("grade", codes.GRADES)
def test_a_dealt_puzzle_has_its_grade_and_a_solution_and_its_code_deals_it_again(grade):
    dealt = set()
    for seed in range(40):
        game = games.deal("puzzle", seed, {"Difficulty": grade})
        code = game.tags["Code"]
        assert game.tags["Difficulty"] == codes.GRADES[difficulty.measure(code).grade] == grade
        assert solved(game)
        assert 4 * game.hand.total() == game.board.empty
        assert games.deal("puzzle", seed + 1, {"Code": code}).tags.values == game.tags.values
        assert records.read(records.write(game)).board.cells == game.board.cells
        dealt.add(code)
    assert len(dealt) > 35


def test_the_usual_puzzle_is_easy_and_short():
    for seed in range(50):
        game = games.deal("puzzle", seed)
        assert (game.tags["Difficulty"], game.hand.total() <= 5) == ("easy", True)


def test_the_stored_grades_are_the_measured_ones():
    data, every = Path(codes.GRADES_FILE).read_bytes(), difficulty.all_codes()
    assert (data[0], len(data)) == (codes.GRADES_VERSION, 1 + len(every) // 4)
    assert data.startswith(difficulty.packed([difficulty.measure(code).grade for code in every[:100]]))
    for code in [every[-1], *random.Random(1).sample(every, 300)]:
        assert codes.grade_of(code) == codes.GRADES[difficulty.measure(code).grade]


def test_survey_tells_how_the_grades_differ(cli, monkeypatch, tmp_path):
    sample = difficulty.all_codes()[::200]
    monkeypatch.setattr(difficulty, "all_codes", lambda: sample)
    out = cli("survey", "puzzles", "--out", tmp_path / "grades").out
    efforts = [int(line.split("|")[-2].split()[0]) for line in out.splitlines()[2:]]
    assert efforts == sorted(set(efforts))
    assert (len(efforts), (tmp_path / "grades").stat().st_size) == (4, 51)


def test_a_code_is_read_in_any_case_and_spacing():
    assert puzzle_tags(" b 4071 ") == puzzle_tags("B4071")


@pytest.mark.parametrize("code", ["", "B", "B407", "B40711", "E4071", "44071", "B4o71", "B-071", "B４071", "B4" * 9999])
def test_a_wrong_code_is_refused_by_name(code):
    with pytest.raises(RuleError, match=r"the Code tag .* must be a letter from A to D and 4 digits"):
        games.deal("puzzle", settings={"Code": code})


def test_a_wrong_difficulty_is_refused_by_name():
    with pytest.raises(RuleError, match="must be easy, medium, hard or expert"):
        games.deal("puzzle", settings={"Difficulty": "brutal"})


def test_only_a_real_code_is_shown():
    assert ("number", "Code", "B4071") in games.deal("puzzle", settings={"Code": "B4071"}).panels()
    assert "Code" not in str(records.read('[Game "puzzle"][Size "2x2"][Pieces "O"][Code "a long one"]').panels())


@pytest.mark.slow
def test_every_start_that_the_console_can_give_can_be_completed():
    starts = {games.deal("given", seed).tags["Given"] for seed in range(6000)}
    assert len(starts) == 5 * 5 * 19
    assert all(solved(games.start({"Game": "given", "Given": start})) for start in starts)


def test_a_friend_may_fix_just_those_pieces_that_can_be_completed():
    game = games.deal("given", settings={"Fixer": "friend"})
    near_a_corner = [move for move in placements() if {mv.x_of(move), mv.y_of(move)} <= {0, 1, 8, 9, 10}]
    impossible = {move for move in near_a_corner if not solved(played([move]))}
    assert set(placements()) - set(game.legal()) == impossible
    assert len(impossible) == 24
    with pytest.raises(IllegalMove, match="shuts off a corner"):
        game.play(read_move("a1T0"))
    game.play(read_move("f6O0"))
    game.play(read_move("a1T0"))  # the player may make any mistake
