"""Whatever a full disk refuses, the player is told."""

import pytest

from tetrapad import games
from tetrapad_console.screens import starting
from tetrapad_console.screens.play.landing import Landing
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
    starting.play(player.sim.console, games.deal("fill"))
    assert notices(player, "a a a a a a") == 1


def test_a_lesson_saves_nothing_and_so_is_not_warned(player):
    player.sim.console.saves.change("volume", 1)
    player.choose("Learn to play")
    player.choose("The controls")
    mode = Landing(player.screen, next(iter(player.game.legal())))
    mode.tick(1000)
    assert not mode.notice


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
    assert player.name in ("Settings", "Home", "TestCard")
    player.assert_up_to_date()


def test_the_first_choice_of_language_says_so_too():
    player = Visitor(language=None)
    player.fill_the_disk()
    player.choose("繁體中文")
    assert title_of(player) == "沒有存檔"
    player.press("a")
    assert player.name == "Home"
