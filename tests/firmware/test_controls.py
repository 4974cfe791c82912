"""Few presses, none of them dangerous, and hints that say what the keys do."""

import random
from itertools import islice
from statistics import mean

import pytest

from key_player import KeyPlayer
from tetrapad import games, records
from tetrapad import moves as mv
from tetrapad.notation import read_move, write_move
from tetrapad.pieces import KINDS
from tetrapad_console.screens.play import mode
from tetrapad_console.text import say
from tetrapad_tools.bench import presses

PANELS = ["pico-lcd-1.14", "pico-lcd-1.3", "pico-2inch"]
PEOPLE = {"Levels": "0 0 0 0 0"}


def playing(game, board="pico-lcd-1.3", **options):
    player = KeyPlayer(board, **options)
    player.play(games.deal(game, 1, PEOPLE) if isinstance(game, str) else game)
    return player


def ghost(player):
    return write_move(mv.with_colour(player.screen.mode.move, 0))


def double_tap(player, apart_ms=200):
    """The simulator's own presses wait until the console is at rest, as a careful player does."""
    for _ in range(2):
        player.sim.down("a")
        player.sim.run(50)
        player.sim.up("a")
        player.sim.run(apart_ms - 50)
    player.sim.settle()


def test_a_fill_takes_few_presses():
    fillings = islice(presses.fillings(), 3)
    assert mean(presses.presses_a_piece("pico-lcd-1.14", "from the bottom", filling) for filling in fillings) <= 4.5


def test_a_piece_starts_at_the_next_gap_and_turns_there_both_ways():
    player = playing(records.read('[Game "fill"] a1O0'))
    player.until(lambda: player.screen.kind == mv.kind_of(read_move("a1T0")), "right")
    seen = []
    for key in ("a", "b", "b", "y"):
        player.press(key)
        seen.append(ghost(player))
    assert seen[1:] == ["b1T1", "c1T2", "b1T1"]


def test_the_next_gap_is_beside_the_last_piece_wherever_that_went():
    player = playing(records.read('[Game "fill"] e7O0'))
    player.press("a")
    assert ghost(player) == "g7I1"


def test_a_piece_that_has_been_moved_turns_where_it_is():
    player = playing("fill")
    player.press("a up up up up right right b")
    assert ghost(player) == "d4I0"


def test_a_player_who_cannot_see_is_shown_no_gap():
    starts = []
    for moves in ("a1O0", "k11O0"):
        player = playing(records.read('[Game "blind"] ' + moves))
        player.press("a")
        starts.append(ghost(player))
    assert starts[0] == starts[1]


@pytest.mark.parametrize("board", PANELS[:2])
@pytest.mark.parametrize("game_id", ["fill", "crisis"])
def test_a_piece_leaves_the_tray_as_it_was_drawn_there(game_id, board):
    player = playing(game_id, board)
    player.press("a a")  # in Crisis the next piece lies face down
    tray, drawn = player.screen.tray, {}
    paint = tray.tiles.piece
    tray.tiles.piece = lambda canvas, piece, *rest: (
        drawn.update({mv.kind_of(piece): piece}),
        paint(canvas, piece, *rest),
    )
    player.assert_up_to_date()
    assert len(drawn) >= KINDS - 1
    for kind, piece in list(drawn.items()):
        player.until(lambda kind=kind: player.screen.kind == kind, "right")
        player.press("a")
        assert mv.shape_of(player.screen.mode.move) == mv.shape_of(piece)
        player.press("hold:b")


def test_a_piece_looks_the_same_on_a_board_that_is_shown_upside_down():
    player = playing(games.deal("a2-1.2", 1, {"Levels": "1 0"}))
    screen = player.screen
    assert screen.view.turned
    for kind in screen.mode.held:
        player.until(lambda kind=kind: screen.kind == kind, "right")
        player.press("a")
        shown = mv.place(0, kind, mv.turns_of(screen.mode.move) + 2)
        assert shown == screen.tray.pieces[kind]
        player.press("hold:b")


@pytest.mark.parametrize("apart_ms", [100, 350])
def test_a_double_tap_takes_a_piece_and_does_not_place_it(apart_ms):
    player = playing("crisis")
    double_tap(player, apart_ms)
    assert (player.where, player.game.moves) == ("PlacePiece", [])
    player.press("a")
    assert len(player.game.moves) == 1


def test_a_double_tap_places_a_piece_that_can_be_lifted_again():
    player = playing("fill")
    double_tap(player)
    assert len(player.game.moves) == 1


def test_a_double_tap_does_not_fix_a_friends_piece():
    player = playing(games.deal("given", 1, {"Fixer": "friend"}))
    double_tap(player)
    assert player.game.awaits_friend


def test_a_double_tap_finds_a_spot_and_does_not_place_the_piece():
    player = playing("a2-1.2")
    player.press("a a left left left left left")
    assert player.screen.mode.reason
    double_tap(player)
    assert (player.screen.mode.reason, len(player.game.moves)) == (None, 1)


def test_a_double_tap_on_resume_chooses_no_pile():
    player = playing("a2-1.2")
    player.press("b")
    double_tap(player)
    assert (player.where, player.game.moves) == ("ChoosingPile", [])


@pytest.mark.parametrize("game_id", ["crisis", "a2-1.2", "a2-1.0"])
def test_no_double_tap_in_a_whole_game_makes_a_second_move(game_id):
    """The second tap cuts the landing short, and must not go on to choose a pile, split, lift or discard."""
    player, chance = playing(game_id, "pico-lcd-1.14"), random.Random(1)
    game = player.game
    while not game.over:
        count = len(game.moves)
        if player.screen.state == mode.PICK and not player.screen.mode.move:
            player.press("right " * chance.randrange(2) + "a")
        double_tap(player, 100)
        assert len(game.moves) <= count + 1


@pytest.mark.parametrize("language", ["en", "zh_tw"])
@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize("game_id", ["puzzle", "colours"])
def test_lift_and_menu_are_always_on_show_and_colour_only_where_it_matters(game_id, board, language):
    player = playing(game_id, board, language=language)
    pages = [[hint[3] for hint in page] for page in player.screen.hints._pages]
    assert all({say("key.lift"), say("key.menu")} <= set(page) for page in pages)
    words = str(pages) + player.screen.status.message
    assert (say("key.colour") in words) == (game_id == "colours")


def test_each_number_in_the_tray_looks_different():
    player = playing("fill", "pico-lcd-1.14")
    pictures = set()
    for count in range(1, 25):
        player.screen.tray.set(3, 1, count)
        player.sim.run(10)
        pictures.add(player.sim.image().tobytes())
    assert len(pictures) == 24


def test_up_is_the_next_letter_or_digit_on_every_wheel():
    player, got = KeyPlayer(), []
    player.sim.console.navigator.push("code_entry", got.append)
    player.sim.settle()
    player.press("up a up a a a a")
    player.sim.console.navigator.push("initials", "Title", "Words", got.append)
    player.sim.settle()
    player.press("up a a a")
    assert got == ["B1000", "BAA"]
