import random

import pytest

from tetrapad import bots, games, records
from tetrapad.bots import coach, crisis, crisis_outlook

GAMES = [entry.id for entry in games.catalogue() if entry.most > 1]


def review(game, players, seed=0):
    found = coach.Review(game, players, seed)
    *rests, done = found.run()
    assert (set(rests), done) == ({None}, True)
    return found


def played(game_id, seed, level, most=1000):
    game = games.deal(game_id, seed)
    while not game.over and len(game.moves) < most:
        game.play(bots.best(game, seed + len(game.moves), level))
    return game


@pytest.mark.parametrize("game_id", GAMES)
def test_no_move_that_hint_gave_is_blamed(game_id):
    game = played(game_id, 7, bots.LEVELS, 1000 if game_id == "crisis" else 8)
    assert review(game, range(game.players), 7).worst is None


@pytest.mark.parametrize("game_id", GAMES)
def test_the_better_move_is_hints_own_and_is_worth_more(game_id):
    game = played(game_id, 1, 1)
    found = review(game, [0, 1], 5)
    assert (len(found.history), found.history[-1]) == (len(game.moves) + 1, game.scores())
    index, better, ours, theirs = found.worst
    move = game.moves[index]
    game.undo(len(game.moves) - index)
    assert move != better == bots.best(game, 5 + index, bots.LEVELS)
    assert theirs > ours


def test_the_outlook_of_the_last_move_of_crisis_is_the_final_lead():
    game = played("crisis", 3, bots.LEVELS)
    game.undo()
    mover, leads = game.turn, {}
    for move in game.legal():
        after = game.copy()
        after.play(move)
        leads[move] = after.lead(mover)
    game.play(min(leads, key=leads.get))
    index, _, ours, theirs = review(game, [game.player_of(mover)], 3).worst
    assert (index, ours, theirs) == (len(game.moves) - 1, min(leads.values()), max(leads.values()))
    assert review(game, [1 - game.player_of(mover)], 3).worst is None


def test_closing_off_a_hole_is_the_worst_move_of_a_builder():
    index, _, ours, theirs = review(records.read('[Game "coop"] a2I1 b1I1 f1O0'), [0, 1]).worst
    assert (index, theirs - ours >= 5) == (1, True)


def test_hint_is_asked_about_few_moves_once_one_is_found_wanting():
    found = coach.Review(played("a2-1.2", 1, 1), [0])
    steps = [(found.percent, found.judging) for _ in found.run()]
    assert len({index for _, index in steps} - {-1}) == 4
    assert [percent for percent, _ in steps] == sorted(percent for percent, _ in steps)


@pytest.mark.parametrize("seed", range(4))
def test_a_placement_of_crisis_is_played_out_with_the_score_that_the_rules_give_it(seed):
    game, lots = games.deal("crisis", seed), random.Random(seed)
    while not game.over:
        move = lots.choice(list(game.legal()))
        if game.round and game.hand.total():
            player = bots.strategy_for(game, 0)
            bots.finish(player.choose(1))
            assert crisis.points(bots.finish(crisis_outlook._choice_for(player, move))[1]) == game.preview(move)
        game.play(move)
