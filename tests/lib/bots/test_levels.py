import runpy
from pathlib import Path

import pytest

from tetrapad import bots, games, records
from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.errors import RuleError
from tetrapad.games.crisis import Crisis
from tetrapad.games.one_colour import Edges
from tetrapad.notation import write_move
from tetrapad.tags import Tags
from tetrapad_tools.checking.settings import each_setting
from tetrapad_tools.device import build
from tetrapad_tools.device.pico import Pico

CASES = [
    (entry.id, settings) for entry in games.catalogue() if entry.most > 1 for settings in each_setting(entry.load())
]


def play(game, levels, stop=lambda game: False, seed=0):
    while not game.over and not stop(game):
        game.play(bots.best(game, seed * 1000 + len(game.moves), levels[game.player_of(game.turn) % len(levels)]))
    return game


def own_choice(game, level):
    """What the game's own strategy says, with no other to fall back on."""
    return bots.finish(bots.strategy_for(game, len(game.moves)).choose(level))


@pytest.mark.parametrize(("game_id", "settings"), CASES, ids=str)
def test_each_strategy_knows_its_games_rules(game_id, settings):
    seed = CASES.index((game_id, settings))
    game, chance = games.deal(game_id, seed, settings), Chance(seed)
    while not game.over:
        before = records.write(game), bytes(game.board.cells), game.board.free[:], game.scores()
        move = own_choice(game, 1 + chance.below(4))
        assert (records.write(game), bytes(game.board.cells), game.board.free, game.scores()) == before
        game.play(move)


@pytest.mark.parametrize("card", ["open-down", "open-up", "back-up", "same-down"])
def test_crisis_goes_on_when_seats_are_stuck(card):
    game = games.deal("crisis", 1, {"Deck": " ".join([card] * 9), "Players": "5"})
    while not game.over:
        game.play(own_choice(game, 1 + len(game.moves) % 4))


@pytest.mark.parametrize("game_id", ["crisis", "edges"])
def test_level_2_takes_the_most_points(game_id):
    game = play(games.deal(game_id, 2), [2], lambda game: len(game.moves) == 8)
    for _ in range(5):
        move = bots.best(game, 0, 2)
        assert game.preview(move) == max(game.preview(other) for other in game.legal())
        game.play(move)


@pytest.mark.parametrize(("game_id", "settings"), [("crisis", {}), ("a2-1.2", {}), ("edges", {}), ("duel", {})])
def test_level_4_beats_level_1_from_either_seat(game_id, settings):
    assert play(games.deal(game_id, 1, settings), [4, 1]).winners() == [0]
    assert play(games.deal(game_id, 1, settings), [1, 4]).winners() == [1]


def test_level_5_fills_the_board_together():
    assert [play(games.deal("coop"), [5], seed=seed).scores() for seed in range(3)] == [[0, 0]] * 3


def test_a_builder_loses_only_one_piece_to_a_hole():
    game = records.read('[Game "coop"] a2I1 b1I1')
    assert play(game, [5]).scores() == [-6, -6]


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_later_cards_never_change_the_move(level):
    for count in (1, 9, 17):
        seen = play(games.deal("crisis", 0, {"Cards": "4 1 7 2 9"}), [2], lambda game, n=count: len(game.moves) == n)
        cards = [*"417"[: seen.round], *"83652"]
        other = games.deal("crisis", 0, {"Cards": " ".join(cards[:5])})
        for move in seen.moves:
            other.play(move)
        assert bots.best(seen, 5, level) == bots.best(other, 5, level)


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_undrawn_piles_never_change_the_move(level):
    seen = play(games.deal("a2-1.0", 4), [2], lambda game: len(game.moves) == 15)
    piles = seen.tags["Piles"].split()
    other = games.deal("a2-1.0", 0, {"Piles": " ".join(piles[:4] + piles[:3:-1])})
    for move in seen.moves:
        other.play(move)
    assert other.piles != seen.piles
    assert bots.best(seen, 5, level) == bots.best(other, 5, level)


@pytest.mark.parametrize("level", [1, 2])
def test_low_levels_forget_the_colours_of_face_down_pieces(level):
    for seed in range(5):
        game = play(games.deal("crisis", seed, {"Players": "4"}), [2], lambda game: game.last_round)
        other, slots = game.copy(), game.board.slots
        remembered = game.turn + 1 if level == 2 else 0
        backs = [at for at, piece in enumerate(slots) if mv.face_of(piece) and mv.colour_of(piece) != remembered]
        for at, source in zip(backs, backs[1:] + backs[:1], strict=True):
            other.board.slots[at] = mv.with_colour(slots[at], mv.colour_of(slots[source]))
        assert bots.best(game, seed, level) == bots.best(other, seed, level)


def test_in_two_player_crisis_it_never_scores_for_the_rival_by_choice():
    game = play(games.deal("crisis", 3), [2], lambda game: game.last_round)
    rivals = [move for move in game.legal() if (mv.colour_of(game.board.piece_at(move & 255)) - 1 - game.turn) % 2 == 1]
    game.play(rivals[0])
    points = [game.preview(move) for move in game.legal()]
    assert game.preview(bots.best(game, 0, 2)) == min(points) < max(points)


def test_a_variant_is_played_to_its_own_rules():
    class Apart(Edges):
        def preview(self, move):
            return -super().preview(move)

    game = Apart(Tags({"Game": "edges"}))
    assert game.preview(bots.best(game, 0, 2)) == 5


def test_a_changed_rule_is_obeyed(monkeypatch):
    monkeypatch.setattr(Crisis, "forbids", lambda game, move: None if mv.square_of(move) == 17 else "Only on a1")
    assert write_move(bots.best(games.deal("crisis"), 0, 3)).startswith("a1")


def test_a_wrong_level_or_a_finished_game_is_refused():
    with pytest.raises(RuleError, match="a level is from 1 to 9, not 10"):
        bots.best(games.deal("duel"), 0, 10)
    with pytest.raises(RuleError, match="the game is over"):
        bots.best(play(games.deal("edges"), [2]), 0, 2)


@pytest.mark.slow
def test_micropython_plays_the_same_games(micropython, capsys):
    script = "tests/lib/bots/games_on_micropython.py"
    runpy.run_path(str(Path(__file__).with_name("games_on_micropython.py")))
    assert micropython(script) == capsys.readouterr().out


def test_the_pico_chooses_the_same_moves(uf2):
    pico = Pico(uf2, {path: data for path, data in build.for_board("pico-lcd-1.3").items() if path != build.MAIN})
    for game_id, count in (("crisis", 9), ("a2-1.2", 8), ("edges", 3), ("corners", 3), ("coop", 2)):
        game = play(games.deal(game_id, 1), [2], lambda game, n=count: len(game.moves) == n)
        script = f"from tetrapad import bots, games\ngame = games.deal({game_id!r}, 1)\n"
        script += f"for move in {game.moves}:\n    game.apply(move)\nprint(bots.best(game, 9, 3))"
        assert int(pico.exec(script)) == bots.best(game, 9, 3)
