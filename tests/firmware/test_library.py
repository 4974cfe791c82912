"""Finished games, the gallery, the guess for first seat, and playing by ear."""

import random

import pytest

from key_player import KeyPlayer
from tetrapad import moves as mv
from tetrapad import records
from tetrapad.notation import read_move
from tetrapad.pieces import KINDS, TURNS
from tetrapad_console.gfx import tiles
from tetrapad_console.screens.play.blind import tune_of
from tetrapad_console.store import library
from visitor import Visitor


def test_a_finished_game_is_stepped_through_and_played_on_from():
    player = KeyPlayer()
    player.start("Edges")
    player.play_out(random.Random(1))
    moves = player.game.moves
    player.press("a")
    player.choose("Home")
    player.choose("Finished games")
    player.press("a")
    player.choose("Step through")
    player.press("right right right left")
    assert player.game.moves == moves[:2]
    player.press("a")
    player.choose("Play on from here")
    assert (player.where, player.game.tags["Helped"]) == ("PickPiece", "yes")


def play_on(player, record):
    player.sim.view(records.read(record))
    player.press("a")
    player.choose("Play on from here")


def test_a_game_that_is_played_on_from_is_saved_at_once(tmp_path):
    play_on(KeyPlayer(folder=tmp_path), '[Game "edges"] e1J3')
    player = KeyPlayer(folder=tmp_path)
    player.choose("Continue")
    assert player.game.moves == [read_move("e1J3")]


def test_playing_on_says_so_if_the_disk_is_full():
    player = Visitor()
    player.fill_the_disk()
    play_on(player, '[Game "edges"] e1J3')
    assert (player.where, player.screen.status.key) == ("PickPiece", "play.not_saved")


@pytest.mark.parametrize("rest", ["a1O0", '[Time "0"] a1O0', '[Time "9.000"] a1O0', ""])
def test_a_game_played_on_from_a_record_sets_no_best_time(rest):
    player = Visitor()
    play_on(player, '[Game "puzzle"][Size "4x2"][Pieces "OO"]' + rest)
    assert player.screen.status.message == "No record: played on"
    player.solve()
    assert (player.route, player.tables(0)) == ("result", [])


def test_a_picture_is_kept_shown_and_deleted_only_after_a_question():
    player = KeyPlayer()
    player.start("Pictures")
    player.make(read_move("c3S0v/g"))
    player.press("b")
    player.choose("Keep in gallery")
    player.press("a b")
    player.choose("Quit")
    player.choose("Gallery")
    assert player.game.board.pieces() == [read_move("c3S0v/g")]
    player.press("a")
    player.choose("Delete")
    assert player.sim.hardware.storage.names("picture-")
    player.choose("Delete")
    assert not player.sim.hardware.storage.names("picture-")


def test_the_gallery_goes_round_and_deletes_the_picture_on_show():
    player = KeyPlayer()
    for word in ("c3S0v/g", "a1O0/r"):
        saves = player.sim.console.saves
        saves.write(library.next_name(saves, library.PICTURE, "pattern"), '[Game "pattern"] ' + word)
    player.choose("Gallery")
    for key, word in (("right", "c3S0v/g"), ("right", "a1O0/r"), ("left", "c3S0v/g")):
        player.press(key)
        assert player.game.board.pieces() == [read_move(word)]
        player.assert_up_to_date()
    player.press("a")
    player.choose("Delete")
    player.choose("Delete")
    player.choose("Gallery")
    assert (player.game.board.pieces(), player.screen.status.message) == ([read_move("a1O0/r")], "Picture 1 of 1")


def test_a_picture_that_the_disk_refuses_says_so():
    player = Visitor()
    player.start("Pictures")
    player.fill_the_disk()
    player.press("b")
    player.choose("Keep in gallery")
    assert player.screen.widgets[1].words == "unsaved.words"


def test_one_of_the_two_guesses_wins_the_first_seat():
    seats = []
    for guess in ("Odd", "Even"):
        player = KeyPlayer()
        player.set_up("A2")
        player.press("a down a")
        player.choose(guess)
        player.press("a")
        seats.append(player.screen.session.levels)
    assert sorted(seats) == [["0", "2"], ["2", "0"]]


def test_a_friends_piece_is_fixed():
    player = KeyPlayer()
    player.start("Given piece", Fixed_by="Friend")
    player.press("a a")
    assert (player.game.moves, len(player.game.fixed)) == ([], 1)
    assert player.game.why_not(mv.lift(mv.square_of(player.game.fixed[0]))) == "That piece is fixed"


def test_by_ear_free_taken_and_frame_all_sound_different():
    player = KeyPlayer("pico-2inch")
    player.start("Blindfold")
    player.make(read_move("a1O0"))
    player.press("up")
    player._steer(mv.lift(mv.square_at(3, 0)))
    heard = []
    for key in ("left", "left", "down"):
        player.sim.tones.clear()
        player.press(key)
        heard.append(player.sim.tones[-1].hz)
    assert heard[0] > 2 * heard[1] > 4 * heard[2]


def test_every_shape_has_a_tune_of_its_own():
    assert len({tune_of(mv.place(0, kind, turns)) for kind in range(KINDS) for turns in range(TURNS[kind])}) == 19


@pytest.mark.parametrize(("board", "shown"), [("pico-2inch", 0), ("pico-lcd-1.3", 1)])
def test_blindfold_shows_one_cell_only_where_there_is_no_sound(board, shown):
    player = KeyPlayer(board)
    player.start("Blindfold")
    player.make(read_move("e5O0"))
    player.press("up")
    player._steer(read_move("xe5"))
    assert sum(0 < look & 15 < tiles.DIM for look in player.screen.view._shown) == shown
