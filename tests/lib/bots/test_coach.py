import pytest

from tetrapad import bots, games, records
from tetrapad.bots import coach


def review(game, players):
    *rests, found = coach.review(game, players)
    assert set(rests) == {None}
    return found


def test_the_worst_move_of_crisis_is_the_one_that_left_most_points():
    game = games.deal("crisis", 2)
    while len(game.moves) < 20:
        game.play(min(game.legal(), key=game.preview) if len(game.moves) == 14 else bots.best(game, 0, 2))
        if len(game.moves) == 14:
            before = game.copy()
    found = review(game, [0, 1])
    index, move, better, cost = found.worst
    assert (index, move) == (14, game.moves[14])
    assert before.preview(better) == max(map(before.preview, before.legal())) == before.preview(move) + cost
    assert (len(found.history), found.history[0], found.history[-1]) == (21, [0] * 4, game.scores())
    assert review(game, [1 - before.player_of(before.turn)]).worst is None


def test_closing_off_a_hole_is_the_worst_move_of_a_builder():
    index, _, _, cost = review(records.read('[Game "coop"] a2I1 b1I1 f1O0'), [0, 1]).worst
    assert (index, cost) == (1, 6)


@pytest.mark.parametrize("game_id", [entry.id for entry in games.catalogue() if entry.most > 1 and entry.id != "teams"])
def test_the_better_move_is_legal_in_every_game(game_id):
    game = games.deal(game_id, 1)
    while not game.over:
        game.play(bots.best(game, len(game.moves), 1))
    found = review(game, [0, 1])
    assert found.history[-1] == game.scores()
    index, move, better, cost = found.worst
    game.undo(len(game.moves) - index)
    assert (game.why_not(better), better != move, cost > 0) == (None, True, True)
