"""A slow hand makes one step, and players choose how fast a held key goes."""

import pytest

from key_player import KeyPlayer
from tetrapad import games
from tetrapad_console.events import KEY
from visitor import Visitor

SLOW_PRESS_MS = 450


def steps(player, key, ms):
    """How many events the screen gets from one press."""
    screen, heard = player.screen, []
    screen.key = heard.append
    player.sim.hold(key, ms)
    del screen.key
    assert len({event & KEY for event in heard}) == 1
    return len(heard)


def choose_speed(player, speed):
    player.choose("Settings")
    player.set("Key speed", speed)
    player.press("b")


def take_a_piece(player):
    player.play(games.deal("fill", seed=1))
    player.press("a")
    assert player.where == "PlacePiece"


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "esp32-devkit"])
@pytest.mark.parametrize("speed", ["Slow", "Normal", "Fast"])
def test_a_slow_press_moves_one_row_at_any_speed(board, speed):
    player = KeyPlayer(board)
    choose_speed(player, speed)
    player.go_home()
    player.sim.hold("down", SLOW_PRESS_MS)
    assert player.screen.list.selected == 1


def test_a_menu_over_a_board_is_a_menu():
    player = KeyPlayer()
    take_a_piece(player)
    player.press("hold:b b")
    assert (player.route, steps(player, "down", SLOW_PRESS_MS)) == ("pause", 1)


@pytest.mark.parametrize("speed", ["Normal", "Fast"])
def test_a_visitors_slow_press_moves_one_cell_and_a_long_one_more(tmp_path, speed):
    choose_speed(KeyPlayer(folder=tmp_path), speed)
    visitor = Visitor.at_a_stand(tmp_path)
    take_a_piece(visitor)
    assert steps(visitor, "right", SLOW_PRESS_MS) == 1
    assert steps(visitor, "right", 1000) > 5


def test_a_slow_b_turns_the_piece_and_keeps_it():
    player = KeyPlayer()
    take_a_piece(player)
    player.sim.hold("b", SLOW_PRESS_MS)
    assert player.where == "PlacePiece"


@pytest.mark.parametrize(("speed", "cells", "b_events"), [("Slow", 1, 1), ("Normal", 10, 2), ("Fast", 15, 2)])
def test_the_owners_speed_is_saved_and_holds_on_the_board(tmp_path, speed, cells, b_events):
    choose_speed(KeyPlayer(folder=tmp_path), speed)
    player = KeyPlayer(folder=tmp_path)
    take_a_piece(player)
    assert (steps(player, "right", 800), steps(player, "b", 800)) == (cells, b_events)


def test_a_speed_that_is_unknown_is_normal():
    player = KeyPlayer()
    player.sim.console.saves.change("key_speed", ["ludicrous"])
    player.choose("Settings")
    assert player.screen.list.rows[player.labels().index("Key speed")].value == "Normal"
    assert steps(player, "down", 800) == 6
