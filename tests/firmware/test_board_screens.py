"""What the board and its panels tell a player: sizes, names, whose piece it is, which way is home, and who won."""

import random

import pytest

from key_player import KeyPlayer
from tetrapad import games
from tetrapad import moves as mv
from tetrapad.pieces import COLOUR_NAMES
from tetrapad.solver import Solver, position_of
from tetrapad_console import events, text
from tetrapad_console.gfx import icons, tiles
from tetrapad_console.screens.play.verdict import tie_break, verdict
from tetrapad_console.session import Session
from tour import SIZES


def played(game_id, count=999, seed=1, **tags):
    """A seeded game after so many moves, or at its end."""
    game, chance = games.deal(game_id, seed, {"Levels": "0 0 0 0 0", **tags}), random.Random(seed)
    game.tags["Seed"] = str(seed)
    filling = Solver(position_of(game)).answer().moves if game.seats == 1 else []
    while len(game.moves) < count and not game.over:
        game.play(filling.pop(0) if filling else chance.choice(list(game.legal())))
    return game


def shown(game, board="pico-lcd-1.3"):
    player = KeyPlayer(board)
    player.play(game)
    return player


def cells_of(player):
    view = player.screen.view
    x, y = view.x + view.left, view.y + view.top
    return player.sim.image().crop((x, y, x + view.columns * view.cell, y + view.rows * view.cell))


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("code", ["A0001", "C0001", "D0001"])
def test_a_small_puzzle_is_as_wide_as_the_full_board_and_bolts_its_fixed_pieces(board, code):
    player = shown(played("puzzle", 1, Code=code), board)
    view = player.screen.view
    assert view.columns * view.cell > 0.9 * view.width
    assert sum(bool(look & tiles.BOLT) for look in view.base) == 4 * len(player.game.fixed) > 0
    player.press("a left b")
    player.assert_up_to_date()


def test_crisis_names_the_owner_of_a_borrowed_or_lifted_piece():
    whole, game = played("crisis", Players="5"), played("crisis", 0, Players="5")
    told = 0
    for move in whole.moves:
        if not game.round:
            assert f"{COLOUR_NAMES[game.hand.first_colour(mv.kind_of(move))]}'s" in game.prompt().lower()
        piece = game.board.piece_at(mv.square_of(move)) if mv.action_of(move) == mv.LIFT else 0
        game.play(move)
        if piece and game.hand.total():
            assert f"{COLOUR_NAMES[mv.colour_of(piece)]} scores" in game.notice.lower()
            told += 1
    assert told >= 3


def test_crisis_says_why_a_seat_leads():
    said = set()
    for seed in range(6):
        game = played("crisis", 0, seed, Players="3")
        for move in played("crisis", seed=seed, Players="3").moves:
            before = game.round
            game.play(move)
            if game.round > before > 0 and "-1" not in game.notice:
                said.add((game.totals.count(min(game.totals)) > 1, game.notice))
    assert said == {(True, "Tied lowest: next seat leads"), (False, "The lowest total leads")}


@pytest.mark.parametrize(("totals", "reason"), [([7, 7, 1, 1], True), ([7, 1, 7, 1], False), ([7, 6, 1, 1], False)])
def test_a_tie_break_is_explained_only_between_players(totals, reason):
    game = played("crisis", Players="2")
    game.totals = totals
    assert tie_break(game) == ("Tied: the later mover wins" if reason else "")


def test_piles_are_drawn_as_pieces():
    player = shown(played("a2-1.2", 0))
    letters = str.maketrans(icons.PIECES, "IJLOSTZ")
    assert [pile.translate(letters) for pile in player.screen.side.panels[-1].shapes] == player.game.piles


@pytest.mark.parametrize(("levels", "turned"), [("0 1", False), ("1 0", True), ("0 0", False)])
def test_a_lone_player_has_their_home_at_the_bottom(levels, turned):
    player = shown(played("a2-1.2", 0, Levels=levels))
    picture = cells_of(player)
    red, green, blue = picture.getpixel((8, picture.height - 8))
    assert (green > blue) == turned  # orange, and not red
    assert red > green


@pytest.mark.parametrize(("key", "step"), [("left", (-1, 0)), ("right", (1, 0)), ("up", (0, -1)), ("down", (0, 1))])
def test_keys_move_a_piece_the_way_they_point_on_a_turned_board(key, step):
    player = shown(played("a2-1.2", 2, Levels="1 0"))
    player.press("a")

    def is_ink(red, green, blue):
        return red > 244 and (blue > 244 or 120 < green < 135 < blue < 155)

    def corner():
        """Of the ghost's outline, which is white or pink."""
        picture = cells_of(player)
        inks = [(x, y) for x in range(192) for y in range(192) if is_ink(*picture.getpixel((x, y)))]
        return min(x for x, _ in inks), min(y for _, y in inks)

    x, y = corner()
    player.press(key)
    assert corner() == (x + 16 * step[0], y + 16 * step[1])
    player.assert_up_to_date()


def test_a_club_game_shows_its_names():
    game = played("crisis", 2, Players="2")
    game.tags["Club"] = "AMY BOB"
    screen = shown(game).screen
    assert (screen.status.who, screen.side.panels[0].rows) == ("BOB", ["AMY", 0, 2, "BOB", 1, 3])


def test_a_rival_is_named_if_the_console_knows_it(monkeypatch):
    text.use("en")
    monkeypatch.setitem(text.current._source, "rival.77", "Pip")
    game = played("a2-1.2")
    game.tags["Levels"] = "0 3" if game.winners() == [1] else "3 0"
    game.tags["Rival"] = "77"
    assert (verdict(Session(game)), Session(game).name_of(1 - game.winners()[0])) == ("Pip wins", "")
    game.tags["Rival"] = "Someone else"
    assert verdict(Session(game)) == "The computer wins"


def test_each_ending_has_its_own_show_and_tune_and_leaves_the_board_in_view(monkeypatch):
    won, lost = played("a2-1.2"), played("a2-1.2")
    won.tags["Levels"], lost.tags["Levels"] = ("0 1", "1 0") if won.winners() == [0] else ("1 0", "0 1")
    drawn = next(game for game in (played("edges", seed=seed) for seed in range(99)) if len(game.winners()) == 2)
    endings, tunes = [], []
    for game in (played("puzzle"), won, drawn, lost):
        player = KeyPlayer()
        monkeypatch.setattr(player.sim.hardware.buzzer, "play", tunes.append)
        player.play(game)
        mode, view = player.screen.mode, player.screen.view
        endings.append(mode.ending)
        assert view._shown == view.base
        mode.busy, mode.ms = True, 0
        mode.tick(60)
        assert mode.key(events.A) is None  # too soon
        mode.ms = 720
        mode.decorate(view.wanted)
        assert view.wanted != view.base
        player.sim.settle()
        player.assert_up_to_date()
        player.press("a")
        assert player.route == "result"
        del tunes[len(endings) :]
    assert endings == ["end.filled", "end.won", "end.drawn", "end.lost"]
    assert len(set(tunes)) == 4
