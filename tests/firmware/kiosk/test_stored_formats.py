"""What the first release stored still opens."""

import shutil
from pathlib import Path

import pytest

from tetrapad_console.store import league, scores
from tetrapad_console.widgets.leaderboard import describe
from visitor import Visitor

V1 = Path(__file__).parents[2] / "fixtures/saves/v1"


@pytest.fixture
def visitor(tmp_path):
    shutil.copytree(V1, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("settings.json"))
    return Visitor(folder=tmp_path)


def test_the_kiosk_comes_back_with_its_offers_game_and_address(visitor):
    assert visitor.labels()[:2] == ["Continue", "Puzzles"]
    assert "A2" not in visitor.labels()
    visitor.press("a")
    assert (visitor.game.tags["Code"], len(visitor.game.moves)) == ("B4438", 1)
    visitor.go("attract_address", 0)
    assert visitor.screen.widgets[1].lines == ["example.org/fair"]


def test_new_games_count_in_the_old_tables_unless_their_clock_was_another(visitor):
    visitor.choose("Puzzles")
    visitor.solve()
    visitor.choose("Home")
    visitor.choose("Crisis on Touching")
    visitor.go_on()
    assert sorted(
        (table["game"], describe(table)[:9], table["started"], table["won"]) for table in visitor.tables(2)
    ) == [
        ("crisis", "v level 1", 2, 1),
        ("puzzle", "Easy", 1, 1),
        ("puzzle", "old clock", 1, 0),
    ]
    visitor.go("scores", scores.OWN, False)
    assert [(row.note, row.value) for row in visitor.screen.list.rows] == [("old clock, Easy", "0:06.4")]


def test_a_game_that_the_old_clock_began_sets_no_record(visitor):
    visitor.press("a")
    assert visitor.screen.status.message == "No record: the old clock"
    visitor.press("b")
    visitor.choose("Undo")
    visitor.solve()
    assert [(table["won"], table["best"]) for table in visitor.tables(2) if "clock" in table] == [(1, [])]


def test_the_club_table_opens_and_keeps_its_results_and_seats_when_it_is_saved_again(visitor):
    saves = visitor.sim.console.saves
    for _ in range(2):
        club = league.load(saves)
        assert club.standings() == [(1, 2, 2), (2, 0, 1), (2, 1, 1)]
        assert (club.game, club.table) == ("crisis", {"AAA BBB": "D", "BBB CCC": "L", "CCC AAA": "."})
        assert league.save(saves, club)
