"""The one random-play check, on every game of the catalogue and every value of every option."""

import pytest

from tetrapad import games
from tetrapad_tools.checking.random_play import LONGEST_ALONE, play_through
from tetrapad_tools.checking.settings import each_setting

CASES = [(entry.id, settings) for entry in games.catalogue() for settings in each_setting(entry.load())]


def name_of(value):
    return value if isinstance(value, str) else ",".join(f"{name}={word}" for name, word in value.items())


def marked(game_id, settings):
    """The games with most moves to check are slow, but for the usual form of the games for one."""
    slow = game_id in ("duel", "teams") or (settings and games.find(game_id).most == 1)
    return pytest.param(game_id, settings, marks=[pytest.mark.slow] if slow else [])


@pytest.mark.parametrize(("game_id", "settings"), [marked(*case) for case in CASES], ids=name_of)
def test_random_play(game_id, settings):
    seed = CASES.index((game_id, settings))
    game = games.deal(game_id, seed, settings)
    play_through(game, seed)
    assert game.over or (game.seats == 1 and len(game.moves) >= LONGEST_ALONE - 1)


@pytest.mark.parametrize("card", ["open-down", "back-up", "other-up"])
def test_a_deck_of_nine_equal_cards(card):
    game = games.deal("crisis", 1, {"Deck": " ".join([card] * 9), "Players": "5"})
    play_through(game, 1)
    assert game.over
