"""Files that version 1 stored must open for ever. Never edit them: a new format gets a new folder."""

import shutil
from pathlib import Path

import pytest

from key_player import KeyPlayer
from tetrapad.notation import write_move

V1 = Path(__file__).parents[1] / "fixtures/saves/v1"


@pytest.fixture
def player(tmp_path):
    shutil.copytree(V1, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("kiosk.on"))
    player = KeyPlayer(folder=tmp_path)
    yield player
    assert not list(tmp_path.glob(".damaged*"))


def test_settings_and_mended_wiring(player):
    assert player.labels()[0] == "繼續"
    assert round(player.sim.lcd.backlight, 2) == 0.36
    assert player.sim.mcu.buses[1].hz == 31_250_000


def test_the_unfinished_game_and_how_it_was_set_up(player):
    player.press("a")
    assert (len(player.game.moves), player.screen.session.levels) == (6, ["0", "4", "2"])
    assert player.screen.session.practice
    player.go_home()
    player.choose("觸觸危機")
    assert (player.screen.chosen["Players"], player.screen.chosen["Practice"]) == ("3", "yes")


def test_a_finished_game_and_a_picture(player):
    player.choose("棋譜")
    player.press("a")
    assert (player.game.id, player.game.over, len(player.game.moves)) == ("edges", True, 14)
    player.go_home()
    player.choose("畫廊")
    assert [write_move(move) for move in player.game.moves] == ["c3S0v/g"]


def test_the_error_log_is_added_to(player):
    player.screen.tick = lambda ms: [][ms]
    player.sim.console.tick()
    log = (player.sim.folder / "errors.txt").read_text()
    assert log.index("ZeroDivisionError") < log.index("IndexError")
