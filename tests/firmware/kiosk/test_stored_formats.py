"""What the first release stored still opens."""

import shutil
from pathlib import Path

import pytest

from tetrapad_console.store import league, scores
from visitor import OWNER_KEYS, Visitor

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


def test_new_games_count_in_the_old_tables(visitor):
    visitor.choose("Puzzles")
    visitor.solve()
    visitor.choose("Home")
    visitor.choose("Crisis on Touching")
    visitor.press("a a a")
    assert [(table["game"], table["started"], table["won"]) for table in visitor.tables(2)] == [
        ("puzzle", 2, 1),
        ("crisis", 2, 1),
    ]
    assert visitor.tables(scores.OWN)[0]["best"] == [[6400, "ABC", 1]]


def test_the_club_table_opens(visitor):
    assert league.load(visitor.sim.console.saves).standings() == [(1, 2, 2), (2, 0, 1), (2, 1, 1)]


def test_a_later_releases_file_is_put_aside_and_the_owner_is_told(visitor):
    visitor.sim.console.saves.write_json(scores.KIOSK, {"version": 2, "games": 7})
    again = Visitor(folder=visitor.sim.folder)
    assert "A2" in again.labels()
    assert b'"games": 7' in again.files()[".damaged-" + scores.KIOSK]
    again.press(OWNER_KEYS)
    assert scores.KIOSK in " ".join(again.screen.widgets[1].lines)
