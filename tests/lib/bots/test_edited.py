"""Editing a rule is safe: the general strategy takes over, and zero declines."""

import shutil
import sys
from pathlib import Path

import pytest

import tetrapad
from tetrapad import bots, games
from tetrapad.bots import coach, samples
from tetrapad.errors import RuleError
from tetrapad_tools.checking.samples import checksums
from tetrapad_tools.device import build

SCORING_SIGN = ("crisis", "self.turn] += points", "self.turn] -= points")
EDITS = {
    "scoring sign": SCORING_SIGN,
    "double points": ("crisis", "self._end_turn(points or 0)", "self._end_turn(2 * (points or 0))"),
    "penalty": ("crisis", "return -1 if self.stuck", "return -3 if self.stuck"),
    "claims never run out": ("crisis", "self.claims[points] -= 1", "pass"),
    "more claims": ("crisis", "[self.seats] * (MOST", "[self.seats + 1] * (MOST"),
    "no card matters": ("crisis", "return self._demand()\n        if", "pass\n        if"),
    "any piece is lifted": ("crisis", 'FACE_DOWN else "Lift a face-down piece"', "FACE_DOWN else None"),
    "highest leads": ("crisis", "(self.totals[seat], (seat", "(-self.totals[seat], (seat"),
    "a round fewer": ("crisis", "self.round == len(self.cards)", "self.round == len(self.cards) - 1"),
    "lowest wins": ("crisis", "== max(self.totals)", "== min(self.totals)"),
    "a2 without bans": ("a2-1.2", "return self.ban(move) if self.invades(move) else None", "return None"),
    "a2 with five piles": ("a2-1.2", "self.over = self.opened == PILES", "self.over = self.opened == 5"),
    "a2 for the emptier home": ("a2-1.2", "[0 if first < second else 1]", "[0 if first > second else 1]"),
    "a2 for the enemy half": ("a2-1.2", "+ 1 :])]", "+ 1 :])][::-1]"),
    "a2 1.1 bans larger holes": ("a2-1.1", "_parts[index] == 1", "_parts[index] <= 3"),
    "edges for the frame": ("edges", "points -= 1", "points += 3"),
    "corners may share edges": ("corners", 'return "No edge with your colour"', "pass"),
    "duel for the emptier board": ("duel", "[board.penalty() for", "[-board.penalty() for"),
}
# Two players of Corners nearly always draw once it is that easy.
CONTESTS = [name for name in EDITS if not name.startswith("corners")]


def edited_source(game_id, old, new):
    source = Path(sys.modules[games.find(game_id).load().__module__].__file__).read_text("utf-8")
    assert source.count(old) == 1
    return source.replace(old, new)


def dealer(game_id, old, new):
    """Deals games from an edited copy of their source."""
    names = {}
    exec(edited_source(game_id, old, new), names)
    return lambda seed: names[games.find(game_id).name](games.deal(game_id, seed).tags)


def is_edited(game):
    return bots.finish(bots.is_edited(game))


def test_the_checksums_are_those_of_the_rules():
    assert checksums() == {game_id: checksum for game_id, (checksum, _) in samples.SAMPLES.items()}


def test_every_game_with_a_strategy_has_samples():
    assert set(samples.SAMPLES) == {entry.id for entry in games.catalogue() if "strategy" in vars(entry.load())}


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_is_noticed_and_zero_declines(name):
    game = dealer(*EDITS[name])(0)
    assert is_edited(game)
    if bots.learned(game.id):
        with pytest.raises(RuleError, match=f"the rules of {game.id} have been changed"):
            bots.best(game, 0, bots.ZERO)


@pytest.mark.parametrize(
    "name", [name if "sign" in name else pytest.param(name, marks=pytest.mark.slow) for name in CONTESTS]
)
def test_level_5_still_beats_level_1(name):
    deal, wins = dealer(*EDITS[name]), 0
    for seed in range(6):
        game, strong = deal(seed), seed % 2
        while not game.over:
            game.play(bots.best(game, 100 * seed + len(game.moves), 5 if game.player_of(game.turn) == strong else 1))
        wins += game.winners() == [strong]
    assert wins >= 5


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Touch the frame"', '"Hug the wall"'),
        ("DECK = STANDARD_DECK\n", 'DECK = STANDARD_DECK.replace("open", "back")\n'),
        ('("Rounds", ("5", "3")), ("Plain"', '("Rounds", ("3", "5")), ("Plain"'),
    ],
)
def test_words_cards_and_defaults_are_not_rules(old, new):
    assert not is_edited(dealer("crisis", old, new)(0))


def test_rules_that_cannot_play_the_samples_are_edited():
    assert is_edited(dealer("crisis", '"Players", 2, 5)', '"Players", 2, 2)')(0))


def test_the_coach_goes_by_the_new_rules():
    game = dealer(*SCORING_SIGN)(0)
    while game.round < 3:
        game.play(max(game.legal(), key=lambda move: game.preview(move) or 0))
    review = coach.Review(game, (0, 1))
    list(review.run())
    index, better, _, _ = review.worst
    move = game.moves[index]
    game.undo(len(game.moves) - index)
    assert game.preview(better) < game.preview(move)


def test_an_edit_is_noticed_in_a_compiled_file(micropython, tmp_path):
    package = shutil.copytree(Path(tetrapad.__file__).parent, tmp_path / "tetrapad")
    (package / "games/crisis.py").unlink()
    compiled = build.compile_file("tetrapad/games/crisis.py", edited_source(*SCORING_SIGN).encode())
    (package / "games/crisis.mpy").write_bytes(compiled)
    (tmp_path / "ask.py").write_text(
        "from tetrapad import bots, games\n"
        "for game in games.deal('crisis'), games.deal('edges'):\n"
        "    game.play(bots.best(game, 0, 5))\n"
        "    print(game.edited)\n"
    )
    assert micropython(tmp_path / "ask.py").split() == ["True", "False"]
