"""Puzzles and the solver's help, by key presses."""

import pytest

from key_player import KeyPlayer
from tetrapad import games, records, solver
from tetrapad.notation import read_move
from tetrapad_console.gfx import tiles
from tetrapad_console.gfx.font import BODY
from tetrapad_console.layout import Layout
from tetrapad_console.screens.play.hints import why_key
from tetrapad_console.text import say
from tetrapad_tools.commands.solve import EXPLANATIONS

HINT, CHECK, WATCH = "Hint", "Can this still be finished?", "Watch it solve"
SPOILT = '[Game "fill"] f6O0 a1T0 j9O0 xf6'
A1 = 17


def playing(record, board="pico-lcd-1.14"):
    player = KeyPlayer(board)
    player.play(records.read(record))
    return player


def ask(player, label):
    player.press("b")
    player.choose(label)


def start_to_ask(player, label):
    """Without waiting for the answer."""
    player.press("b")
    player.point_at(label)
    tap(player, "a")
    player.sim.console.tick()


def tap(player, key):
    player.sim.down(key)
    player.sim.run(10)
    player.sim.up(key)


def message(player):
    return player.screen.status.message


def shown_tiles(player):
    player.screen.mode.decorate(looks := player.screen.view.base[:])
    return [look & 15 for look in looks]


def helped(player):
    return player.game.tags.get("Helped") == "yes"


@pytest.fixture
def endless_search(monkeypatch):
    monkeypatch.setattr(solver.Solver, "_take_turns", lambda self: iter(lambda: None, "never"))


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "pico-lcd-1.14", "pico-2inch"])
@pytest.mark.parametrize("difficulty", ["Easy", "Expert"])
def test_a_puzzle_is_played_to_its_end(board, difficulty):
    player = KeyPlayer(board)
    player.start("Puzzles", Difficulty=difficulty)
    game = player.game
    assert game.tags["Difficulty"] == difficulty.lower()
    assert ("number", "Code", game.tags["Code"]) in game.panels()
    for move in solver.Solver(solver.position_of(game)).answer().moves:
        player.make(move)
    assert (game.winners(), helped(player)) == ([0], False)


def test_a_code_is_entered_with_the_directions_and_a():
    player = KeyPlayer("pico-lcd-1.14")
    player.set_up("Puzzles")
    player.choose("Enter a code")
    player.press("up left a up up up up right right down down down a right up")
    player.assert_up_to_date()
    player.press("a")
    assert player.game.board.cells == games.deal("puzzle", settings={"Code": "B4071"}).board.cells
    assert player.game.tags["Code"] == "B4071"


def test_b_leaves_the_code_unused():
    player = KeyPlayer()
    player.set_up("Puzzles")
    player.choose("Enter a code")
    player.press("a b")
    assert player.where == "set_up"


@pytest.mark.parametrize("game_id", ["fill", "colours", "mixed", "blind", "puzzle"])
def test_hints_alone_finish_a_game(game_id):
    game = games.deal(game_id, 1, {"Flip": "yes"})
    for move in solver.Solver(solver.position_of(game), 7).answer().moves[:-8]:
        game.play(move)
    player = playing(records.write(game))
    while not player.game.over:
        count = len(player.game.moves)
        ask(player, HINT)
        assert (message(player), len(player.game.moves)) == ("Try this piece here", count)
        player.press("a")
    assert helped(player)


def test_a_position_that_can_be_finished_is_told_so_and_saved_as_helped():
    player = playing('[Game "fill"] f6O0')
    ask(player, CHECK)
    assert (player.where, message(player)) == ("PickPiece", "Yes, it can be finished")
    assert records.read(player.sim.console.saves.read("current.4rdp")).tags["Helped"] == "yes"


@pytest.mark.parametrize("label", [HINT, CHECK, WATCH])
def test_a_dead_end_is_marked_and_explained_and_can_be_left(label):
    player = playing(SPOILT)
    ask(player, label)
    assert (message(player), helped(player)) == ("This cannot be finished", True)
    assert [square for square, tile in enumerate(shown_tiles(player)) if tile == tiles.MARKED] == [A1]
    player.press("wait:2000")
    assert message(player) == "Gap is no multiple of 4"
    player.press("up")
    assert player.where == "question"
    player.press("b a")
    assert (message(player), len(player.game.moves)) == ("Take back 3 moves?", 4)
    player.assert_up_to_date()
    player.press("a")
    assert (player.where, player.game.moves) == ("PickPiece", [read_move("f6O0")])
    assert records.read(player.sim.console.saves.read("current.4rdp")).moves == player.game.moves


@pytest.mark.parametrize("keys", ["b", "a b"])
def test_going_back_can_be_declined(keys):
    player = playing(SPOILT)
    ask(player, CHECK)
    player.press(keys)
    assert (player.where, len(player.game.moves)) == ("PickPiece", 4)
    assert tiles.MARKED not in shown_tiles(player)


def test_an_impossible_start_has_no_way_back():
    player = playing('[Game "given"][Given "a1T0"] f6O0')
    ask(player, CHECK)
    player.press("a a")
    assert (message(player), len(player.game.moves)) == ("No better position found", 1)


def test_the_spoilt_board_of_several_is_the_one_shown():
    player = playing('[Game "mixed"] 2:a1T0 1:f6O0')
    ask(player, CHECK)
    assert player.screen.board is player.game.boards[1]
    assert shown_tiles(player)[A1] == tiles.MARKED


def test_help_shows_a_blindfolded_player_nothing():
    player = playing(SPOILT.replace("fill", "blind"))
    player.press("b")
    assert WATCH not in player.labels()
    player.choose(CHECK)
    for keys in ("wait:2000", "up", "a"):
        player.press(keys)
        assert set(shown_tiles(player)) == {0, tiles.EMPTY}
        assert "Gap" not in message(player)
    assert message(player) == "Take back 3 moves?"


@pytest.mark.parametrize("game_id", ["fill", "colours", "mixed", "puzzle"])
def test_watching_fills_the_board_on_the_screen_only(game_id):
    player = playing(records.write(games.deal(game_id)))
    before = shown_tiles(player)
    start_to_ask(player, WATCH)
    player.sim.run(600)
    assert 0 < before.count(tiles.EMPTY) - shown_tiles(player).count(tiles.EMPTY) <= 12
    player.press("a")
    assert message(player).startswith("Solved in")
    for key in ("left", "right", "a"):
        player.press(key)
        assert tiles.EMPTY not in shown_tiles(player)
    player.assert_up_to_date()
    player.press("b")
    assert (shown_tiles(player), player.game.moves, helped(player)) == (before, [], True)


@pytest.mark.parametrize("label", [HINT, CHECK, WATCH])
@pytest.mark.usefixtures("endless_search")
def test_b_cancels_a_search_at_once(label):
    player = playing('[Game "fill"] f6O0')
    start_to_ask(player, label)
    player.sim.run(50)
    assert player.sim.console.busy
    tap(player, "b")
    assert (player.where, helped(player)) == ("PickPiece", label == WATCH)


def test_a_search_out_of_budget_claims_nothing_and_can_go_on(monkeypatch):
    monkeypatch.setattr(solver, "BUDGET", 20)
    player = playing('[Game "fill"]')
    ask(player, CHECK)
    assert (message(player), helped(player)) == ("Too hard to tell so far", False)
    player.until(lambda: player.where == "PickPiece", "a")
    assert message(player) == "Yes, it can be finished"


def test_pictures_get_no_help():
    player = playing('[Game "pattern"]')
    player.press("b")
    assert not {HINT, CHECK, WATCH} & set(player.labels())


@pytest.mark.parametrize("reason", EXPLANATIONS)
def test_every_reason_and_its_explanation_fit_the_smallest_screen(reason):
    layout = Layout(240, 135)
    assert len(BODY.wrap(say(reason), layout.status[2] - 1)) <= 2
    assert say(why_key(reason)) != why_key(reason)
    assert len(BODY.wrap(say(why_key(reason)), layout.width - 6)) <= 4


def test_no_hint_is_given_that_an_edited_rule_forbids(monkeypatch):
    game = games.deal("puzzle")
    monkeypatch.setattr(type(game), "forbids", lambda self, move: "One is enough" if self.moves else None)
    player = KeyPlayer()
    player.play(game)
    player.press("b")
    player.choose("Hint")
    assert (player.where, player.screen.status.message) == ("Hinting", "The solver lacks a rule")
