"""Whatever a full disk refuses, the player is told."""

import pytest

from tetrapad import games
from visitor import Visitor


@pytest.fixture
def player():
    player = Visitor("picosystem")
    player.fill_the_disk()
    return player


def notices(player, keys):
    said, show = [], player.screen.status.show
    player.screen.status.show = lambda message, *more: (said.append(message), show(message, *more))
    player.press(keys)
    return said.count("play.not_saved")


def title_of(player):
    return player.screen.widgets[0].title


def test_each_game_is_warned_once_whatever_failed_before_it(player):
    player.start("Fill the board")
    assert notices(player, "a a a a a a") == 1
    player.play(games.deal("fill"))
    assert notices(player, "a a a a a a") == 1


def test_an_undo_that_is_not_saved_says_so():
    player = Visitor()
    player.start("Fill the board")
    player.press("a a a a b")
    player.fill_the_disk()
    player.choose("Undo")
    assert player.screen.widgets[1].words == "play.not_saved"
    player.press("a")
    assert (player.where, len(player.game.moves)) == ("PickPiece", 1)


def test_a_lesson_saves_nothing_and_so_is_not_warned(player):
    player.sim.console.saves.change("volume", 1)
    player.choose("Learn to play")
    player.choose("The controls")
    assert notices(player, "right right right a a") == 0
    player.make(player.screen.target)
    assert player.screen.status.key != "play.not_saved"


@pytest.mark.parametrize(
    ("rows", "keys"),
    [
        (["Language"], ""),
        (["Sound"], ""),
        (["Brightness"], ""),
        (["Kiosk", "Start kiosk"], "down a"),
        (["Test card"], "hold:a right b"),
    ],
)
def test_a_setting_that_is_not_saved_says_so(player, rows, keys):
    for row in ["Settings", *rows]:
        player.choose(row)
    player.press(keys)
    assert title_of(player) in ("Not saved", "沒有存檔")
    player.press("a")
    assert player.route in ("settings", "home", "test_card")
    player.assert_up_to_date()


def test_the_first_choice_of_language_says_so_too():
    player = Visitor(language=None)
    player.fill_the_disk()
    player.choose("繁體中文")
    assert title_of(player) == "沒有存檔"
    player.press("a")
    assert player.route == "lesson"
