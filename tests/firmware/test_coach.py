"""The coach's two screens."""

import random

import pytest

from key_player import KeyPlayer
from tetrapad import bots, games
from tetrapad import moves as mv
from tetrapad.pieces import CELLS
from tetrapad_console import events, text
from tetrapad_console.gfx import tiles
from tetrapad_console.screens.review.comparison import describe
from tetrapad_console.session import pack


def inked(player, ink):
    return {square for square, look in enumerate(player.screen.view._shown) if look >> 12 & 15 == ink}


def cells(move):
    return {mv.square_of(move) + cell for cell in CELLS[mv.shape_of(move)]}


def test_both_moves_are_on_the_board_with_what_each_is_worth():
    player = KeyPlayer()
    player.start("Edges")
    player.play_out(random.Random(1))
    moves = player.game.moves
    player.press("a")
    player.choose("Coach")
    index, better, ours, theirs = player.screen.review.worst
    player.press("a")
    before = player.screen.game
    for card, move, outlook in zip(player.screen.cards, (moves[index], better), (ours, theirs), strict=True):
        assert [int(word) for word in (card.lines[1].split()[1], card.lines[2].split()[1])] == [
            before.preview(move),
            outlook,
        ]
    assert inked(player, tiles.INK_COUNTED) == cells(better)
    assert inked(player, tiles.INK_WRONG) == cells(moves[index]) - cells(better)
    player.press("left")
    assert inked(player, tiles.INK_WRONG) == cells(moves[index])
    player.assert_up_to_date()
    player.press("a")
    assert (player.route, player.game.moves) == ("review", moves[:index])


def test_a_game_played_by_the_hint_key_is_not_blamed():
    player = KeyPlayer()
    player.play(games.deal("crisis", 5, {"Rounds": "3", "Levels": "0 1", "Practice": "yes", "Seed": "77"}))
    while not player.game.over:
        player.until(lambda: player.route == "pause", lambda: "hold:b" if player.where == "PlacePiece" else "b", 3)
        player.choose("Hint")
        player.press("a")
    player.press("a")
    player.choose("Coach")
    assert player.screen.note.words == "coach.flawless"


def test_progress_shows_and_b_leaves_before_the_end():
    game = games.deal("crisis", 1)
    while not game.over:
        game.play(bots.best(game, 0, 2))
    player = KeyPlayer()
    player.sim.console.navigator.push("coach", pack(game))
    player.sim.run(10)
    screen = player.screen
    while screen.graph.marked < 0:
        screen.tick(10)
    assert (screen.progress.percent, bool(screen.graph.bars)) == (25, True)
    screen.key(events.B)
    player.sim.run(10)
    assert (player.route, screen.done) == ("home", False)


@pytest.mark.parametrize("code", text.codes())
def test_every_kind_of_move_is_put_in_words_that_fit(code):
    player, kinds = KeyPlayer("pico-lcd-1.14", language=code), {}
    for game_id in ("crisis", "a2-1.0"):
        game = games.deal(game_id, 1)
        while not game.over:
            move = bots.best(game, 0, 1)
            kinds[game_id, mv.action_of(move)] = game, len(game.moves), describe(game, move)
            game.play(move)
    assert {action for _, action in kinds} == {mv.PLACE, mv.LIFT, mv.PILE, mv.SPLIT, mv.DISCARD}
    for game, index, words in kinds.values():
        player.go("comparison", pack(game), (index, game.moves[index], -100, 100))
        assert player.screen.cards[0].lines[1] == words
        assert not [line for card in player.screen.cards for line in card.lines if "." in line]
