"""The round robin."""

import itertools
import random

import pytest

from tetrapad import records
from tetrapad_console.store.league import DRAWN, FILE, MOST_PLAYERS, UNPLAYED, WON, League, load
from visitor import Visitor


def league_of(count):
    league = League({})
    for letter in "ABCDEFGHIJKL"[:count]:
        league.add(letter * 3)
    return league


def grid(league):
    players = range(len(league.names))
    return ["".join(league.result(one, other) for other in players) for one in players]


def starts_of(league):
    pairs = [pair for number in range(league.rounds()) for pair in league.pairs(number)]
    return [sum(first == player for first, _ in pairs) for player in range(len(league.names))]


@pytest.fixture
def player():
    player = Visitor("pico-lcd-1.14")
    player.choose("Club table")
    player.choose("Players")
    for name in ("ABE", "BEA", "CAB"):
        player.choose("Add a player")
        player.spell(name)
    player.press("b")
    return player


@pytest.mark.parametrize("count", range(2, MOST_PLAYERS + 1))
def test_everyone_meets_once_in_the_fewest_rounds_and_starts_half_their_games(count):
    league = league_of(count)
    rounds = [league.pairs(number) for number in range(league.rounds())]
    assert len(rounds) == count - 1 + count % 2
    assert all(len({player for pair in pairs for player in pair}) == count // 2 * 2 for pairs in rounds)
    pairs = [pair for pairs in rounds for pair in pairs]
    assert sorted(tuple(sorted(pair)) for pair in pairs) == list(itertools.combinations(range(count), 2))
    starts = [sum(first == player for first, _ in pairs) for player in range(count)]
    assert max(starts) - min(starts) == 1 - count % 2


def test_a_tie_goes_by_the_games_between_those_tied_or_is_shared():
    league = league_of(4)
    for one, other in ((1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)):
        league.enter(one, other, WON)
    assert league.standings() == [(1, 1, 4), (2, 0, 4), (3, 2, 2), (4, 3, 2)]
    league.clear()
    league.enter(2, 3, DRAWN)
    assert league.standings() == [(1, 2, 1), (1, 3, 1), (3, 0, 0), (3, 1, 0)]


def test_results_stand_when_players_come_and_go():
    league = league_of(3)
    league.enter(2, 1, WON)
    league.enter(0, 1, WON)
    league.add("NEW")
    league.remove(0)
    assert (league.names, grid(league)) == (["BBB", "CCC", "NEW"], [".L.", "W..", "..."])


def test_results_are_entered_corrected_and_kept(player):
    assert player.labels()[:3] == ["Standings", "Round", "BEA v CAB"]
    player.choose("BEA v CAB")
    player.choose("CAB won")
    assert player.screen.list.rows[2].value == "0-2"
    player.press("a")
    player.choose("A draw")
    again = Visitor(folder=player.sim.folder)
    again.choose("Club table")
    assert grid(again.screen.league) == ["...", "..D", ".D."]
    assert again.screen.list.rows[1].value == "2/3"


def test_a_game_played_here_enters_itself_even_after_a_power_cut(player):
    player.choose("BEA v CAB")
    player.choose("Play it here")
    player.go_on()
    player.make(next(player.game.legal()))
    player = Visitor(folder=player.sim.folder)
    player.choose("Continue")
    player.play_out(random.Random(1))
    [winner] = player.game.winners()
    player.press("a")
    assert player.screen.widgets[0].title == ("BEA wins!", "CAB wins!")[winner]
    player.choose("Club table")
    assert player.screen.league.result(1, 2) == "WL"[winner]


@pytest.mark.parametrize(
    "tags", ['[Club "Taipei Puzzlers"][Seed "1"]', '[Club "ABE BEA Club"][Seed "1"]', '[Club "ABE BEA"]']
)
def test_someones_own_club_tag_makes_no_club_game(player, tags):
    console = player.sim.console
    console.saves.write_json(FILE, load(console.saves).stored() | {"game": "edges"})
    player.play(records.read('[Game "edges"]' + tags))
    player.play_out(random.Random(1))
    [winner] = player.game.winners()
    player.press("a")
    assert player.screen.widgets[0].title == f"Player {winner + 1} wins!"
    assert "Club table" not in player.labels()
    assert load(console.saves).played() == 0


def test_a_name_is_taken_only_once(player):
    player.choose("Players")
    player.choose("Add a player")
    player.spell("ABE")
    assert player.route == "question"
    assert load(player.sim.console.saves).names == ["ABE", "BEA", "CAB"]


def test_a_new_evening_asks_first_and_keeps_the_players(player):
    player.choose("BEA v CAB")
    player.choose("BEA won")
    player.choose("New evening")
    player.press("a")
    assert load(player.sim.console.saves).played() == 1
    player.press("a")
    player.choose("Erase results")
    assert grid(load(player.sim.console.saves)) == [UNPLAYED * 3] * 3


def test_a_result_that_cannot_be_saved_says_so_and_is_not_shown(player):
    player.fill_the_disk()
    player.choose("BEA v CAB")
    player.choose("BEA won")
    assert player.screen.widgets[0].title == "Not saved"
    player.press("a b")
    assert player.screen.list.rows[2].value == ""


def play_rounds(league, count):
    """Whoever has seat 1 wins, so the results show who had it."""
    for number in range(count):
        for first, second in league.pairs(number):
            league.enter(first, second, WON)


def test_seats_stay_as_they_were_played_when_the_third_of_six_leaves_after_round_4():
    league = league_of(6)
    play_rounds(league, 4)
    league.remove(2)
    pairs = [pair for number in range(league.rounds()) for pair in league.pairs(number)]
    assert {league.result(*pair) for pair in pairs} == {WON, UNPLAYED}
    assert set(starts_of(league)) <= {1, 2, 3}


@pytest.mark.parametrize("seed", range(30))
def test_after_anyone_comes_or_goes_no_choice_of_the_seats_to_come_is_more_even(seed):
    chance = random.Random(seed)
    league = league_of(chance.randint(3, 6))
    play_rounds(league, chance.randrange(1, league.rounds()))
    league.remove(chance.randrange(len(league.names)))
    if len(league.names) < 5 and seed % 2:
        league.add("NEW")
    pairs = [pair for number in range(league.rounds()) for pair in league.pairs(number)]
    choices = itertools.product(*[pair if league.result(*pair) == UNPLAYED else pair[:1] for pair in pairs])
    best = min(sum(firsts.count(player) ** 2 for player in set(firsts)) for firsts in choices)
    assert sum(count**2 for count in starts_of(league)) == best


def test_each_game_keeps_its_own_table_and_gets_the_game_that_was_in_progress(player):
    player.choose("BEA v CAB")
    player.choose("BEA won")
    player.choose("Game")
    player.choose("Edges")
    assert player.screen.league.played() == 0
    player.choose("BEA v CAB")
    player.choose("Play it here")
    player.go_on()
    player.go("club")
    player.choose("Game")
    player.choose("Crisis on Touching")
    player.go_home()
    player.choose("Continue")
    player.play_out(random.Random(1))
    [winner] = player.game.winners()
    league = load(player.sim.console.saves)
    assert (league.game, grid(league)) == ("crisis", ["...", "..W", ".L."])
    league.choose("edges")
    assert (league.played(), league.result(1, 2)) == (1, "WL"[winner])


def test_no_game_of_an_earlier_evening_enters_the_new_one(player):
    player.choose("Game")
    player.choose("Edges")
    player.choose("BEA v CAB")
    player.choose("Play it here")
    player.go_on()
    player.go("club")
    player.choose("New evening")
    player.choose("Erase results")
    player.go_home()
    player.choose("Continue")
    player.play_out(random.Random(1))
    assert load(player.sim.console.saves).played() == 0
    player.go("finished")
    player.press("a")
    player.choose("Step through")
    player.press("down left a a")
    player.play_out(random.Random(2))
    assert (player.game.tags["Club"], load(player.sim.console.saves).played()) == ("BEA CAB", 0)
