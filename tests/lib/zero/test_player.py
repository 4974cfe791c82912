"""zero as a player, and its weights files."""

from binascii import crc32
from pathlib import Path

import pytest

from tetrapad import bots, games
from tetrapad.errors import RuleError
from tetrapad.zero import layout, player, weights

A2 = "a2-1.2"
QUICK = 1500


def quick(game):
    return list(player.think(game, 0, QUICK))[-1]


def shipped(game_id):
    return Path(weights.find(game_id)).read_bytes()


def signed(body):
    return body + crc32(body).to_bytes(4, "little")


@pytest.fixture
def own_file(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "own_folders", [str(tmp_path)])
    return tmp_path / f"{A2}.zero"


def test_it_has_learned_two_games_in_small_files():
    assert [entry.id for entry in games.catalogue() if bots.learned(entry.id)] == ["crisis", A2]
    assert all(len(shipped(game_id)) < 8 * 1024 for game_id in weights.KERNELS)
    with pytest.raises(RuleError, match="zero has not learned duel"):
        bots.best(games.deal("duel"), 0, "zero")


@pytest.mark.parametrize("game_id", weights.KERNELS)
def test_even_a_short_search_beats_level_1(game_id):
    game = games.deal(game_id, 1)
    while not game.over:
        ours = game.player_of(game.turn) == 1
        game.play(quick(game) if ours else bots.best(game, len(game.moves), 1))
    assert game.winners() == [1]


def test_think_rests_often_and_ends_with_a_legal_move():
    game = games.deal(A2, 2)
    game.play(bots.best(game, 0, 1))
    *rests, move = bots.think(game, 7, "zero")
    assert set(rests) == {None}
    assert len(rests) > 200
    assert move in game.legal()


def test_it_cannot_see_the_cards_to_come():
    first, second = (games.deal("crisis", 0, {"Cards": cards}) for cards in ("2 3 4 5 6", "2 9 8 7 1"))
    while len(first.moves) < 11:
        move = bots.best(first, 0, 2)
        first.play(move)
        second.play(move)
    assert player.memory_for(first, b"", 0, 0) == player.memory_for(second, b"", 0, 0)


def test_it_finds_the_best_last_move():
    for seed in range(6):
        game = games.deal("crisis", seed)
        while not (game.last_round and game.step == 3 and game.hand.total()):
            game.play(bots.best(game, seed, 2))

        def wins(move, game=game):
            after = game.copy()
            after.play(move)
            return after.winners() == [game.player_of(game.turn)]

        assert wins(quick(game)) == any(map(wins, game.legal()))


def test_the_owners_file_takes_the_place_of_the_shipped_one(own_file):
    assert weights.find(A2).endswith(f"trained/{A2}.zero")
    own_file.write_bytes(shipped(A2))
    assert Path(weights.find(A2)) == own_file


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda net: b"", "not a weights file"),
        (lambda net: b"print('this is a program, and a long one')", "not a weights file"),
        (lambda net: net[:-100], "damaged"),
        (lambda net: net[:3000] + bytes([net[3000] ^ 1]) + net[3001:], "damaged"),
        (lambda net: net * 100, "damaged"),
        (lambda net: net[:4] + b"\x02" + net[5:], "version 2, and this tetrapad reads version 1"),
        (lambda net: shipped("crisis"), "not for a2-1.2"),
        (lambda net: signed(net[: layout.POLICY]), "for other inputs"),
    ],
)
def test_a_bad_file_is_named(spoil, complaint, own_file):
    own_file.write_bytes(spoil(shipped(A2)))
    with pytest.raises(RuleError, match=f"{A2}.zero: .*{complaint}"):
        bots.best(games.deal(A2), 0, "zero")
