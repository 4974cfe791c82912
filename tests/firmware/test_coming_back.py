"""What brings a player back: unfinished games, the rivals, and the list of finished games."""

import random

import pytest

from tetrapad import bots, games, records
from tetrapad.games.crisis import Crisis
from tetrapad_console.screens.menus.faces import FACES
from tetrapad_console.session import Session
from tetrapad_console.store import league, rivals
from tetrapad_console.store.ending import end_game
from visitor import Visitor


@pytest.fixture
def player(tmp_path):
    return Visitor(folder=tmp_path)


def a_move(player):
    player.make(next(player.game.legal()))
    return player.game.moves


def end_with(player, person_wins):
    """Search for a game of the same deal with that result, and finish the one on show with its moves."""
    session = player.screen.session
    for seed in range(50):
        game, chance = games.start(session.game.tags.values), random.Random(seed)
        while not game.over:
            strong = session.is_person(game.turn) == person_wins
            game.play(bots.best(game, seed, 2) if strong else chance.choice(list(game.legal())))
        if len(game.winners()) == 1 and (game.winners() == session.people()) == person_wins:
            break
    session.game.undo(len(session.game.moves))
    for move in game.moves:
        session.game.play(move)
    player.screen.moved()
    player.screen.leave(0)
    player.sim.settle()


def test_home_has_six_cards_at_most_and_all_four_directions_reach_them(player):
    assert player.labels() == ["Journey", "Rivals", "One player", "2 or more", "More"]
    player.start("Pictures")
    player.go_home()
    assert (player.labels()[:2], player.screen.note.lines) == (["Continue", "Journey"], ["Pictures "])
    for keys, label in (("right", "Rivals"), ("down", "One player"), ("left left", "More"), ("up", "2 or more")):
        player.press(keys)
        assert player.labels()[player.screen.list.selected] == label
        player.assert_up_to_date()


def test_a_puzzle_does_not_cost_a_half_filled_board(player):
    player.start("Fill the board")
    moves = a_move(player)
    player.go_home()
    player.choose("Puzzles")
    player.choose("Start")
    assert player.game.id == "puzzle"
    player.solve()
    again = Visitor(folder=player.sim.folder)
    again.press("a")
    assert (again.game.id, again.game.moves) == ("fill", moves)


def test_each_kind_is_continued_from_its_set_up_and_the_latest_from_home(player):
    played = {}
    for title in ("Fill the board", "Edges", "Pictures"):
        player.start(title)
        played[title] = a_move(player)
        player.go_home()
    for title in ("Edges", "Fill the board", "Pictures", "Edges"):
        player.choose(title)
        player.press("a")
        assert player.game.moves == played[title]
        player.go_home()
        assert player.screen.note.lines == [title + " "]
    assert len([name for name in player.files() if name.endswith(".4rdp")]) == 3


def test_only_a_game_of_the_same_kind_is_replaced_and_only_after_a_question(player):
    for title in ("Fill the board", "Pictures"):
        player.start(title)
        moves = a_move(player)
        player.go_home()
    player.choose("Fill the board")
    player.choose("Start")
    assert player.labels() == ["Continue it", "Start new game"]
    player.choose("Start new game")
    saves = player.sim.console.saves
    kept = [records.read(saves.read(name)) for name in player.files() if name.endswith(".4rdp")]
    assert {game.id: game.moves for game in kept} == {"fill": [], "pattern": moves}
    assert len(kept) == 2


def test_a_game_states_its_goal_the_first_time_and_always_to_a_visitor(tmp_path):
    owner, routes = Visitor(folder=tmp_path), []
    for _ in range(2):
        owner.choose("Edges")
        owner.choose("Start")
        routes.append(owner.route)
        owner.go_on()
        owner.go_home()
    visitor = Visitor.at_a_stand(tmp_path)
    for _ in range(2):
        visitor.go_home()
        visitor.choose("A2")
        routes.append(visitor.route)
        visitor.go_on()
    visitor.go_home()
    visitor.choose("Puzzles")
    assert routes == ["how_to_play", "replacing", "lesson_offer", "how_to_play"]
    assert visitor.screen.status.message == "Fill the whole board"


@pytest.mark.parametrize(("rows", "route"), [(["A2", "Start"], "set_up"), (["Rivals", "Play Pip"], "rivals")])
def test_the_lesson_is_offered_once_and_leads_back(player, rows, route):
    for row in rows:
        player.choose(row)
    player.choose("Show me how")
    game_id = player.game.id
    player.sim.console.profile.begin(games.find(game_id))
    player.sim.settle()
    assert player.route == route
    player.press("a")
    assert player.route in ("play", "guess")


@pytest.mark.parametrize("title", ["Crisis on Touching", "A2"])
def test_only_a_win_brings_on_the_next_rival(player, title):
    player.choose("Rivals")
    player.set("Game", title)
    player.point_at("Rival")
    player.press("right")
    player.choose("Play Pip")
    player.go_on()
    game_id = player.game.id
    end_with(player, False)
    assert rivals.beaten(player.sim.console.saves, game_id) == 0
    player.choose("Rematch")
    assert (player.game.id, sorted(player.screen.session.levels)) == (game_id, ["0", "1"])
    end_with(player, True)
    player.choose("Next rival")
    assert player.labels()[0] == "Play Bun"
    assert Visitor(folder=player.sim.folder).screen.list.rows[1].value == "1/12"


def test_the_last_rival_is_zero_and_a_win_played_on_from_a_record_is_no_step(player):
    saves = player.sim.console.saves
    saves.write_json(rivals.FILE, {"version": 1, "beaten": {"crisis": len(FACES) - 1}})
    player.go("rivals", "crisis")
    assert player.labels()[0] == "Play Zero"
    player.play(games.deal("crisis", 1, {"Levels": "0 zero", "Rival": "6", "Rounds": "3", "Unranked": "resumed"}))
    end_with(player, True)
    assert rivals.beaten(saves, "crisis") == 5


def test_a_finished_game_shows_who_played_and_how_it_went_and_reopens_its_result(player):
    player.start("Edges", Practice="Yes")
    player.screen.helped()
    end_with(player, True)
    scores = player.game.scores()
    player.go("finished")
    [row] = player.screen.list.rows
    assert (row.label, row.value, row.note) == ("1. Edges", "Won", "\x15You, Level 2, with help")
    player.press("a")
    assert (player.route, player.game.scores(), player.labels()[0]) == ("result", scores, "Coach")
    player.choose("Delete")
    player.choose("Delete")
    assert player.screen.widgets[1].words == "finished.none"


def test_a_club_game_is_listed_by_its_players_and_takes_the_clubs_options(player):
    saves = player.sim.console.saves
    league.save(saves, league.League({"names": ["ABE", "BEA"]}))
    player.choose("Club table")
    player.choose("Options")
    assert player.labels() == ["Rounds", "Plain set", "Turn clock"]
    player.set("Rounds", "3")
    player.set("Turn clock", "30")
    player.press("b")
    player.choose("ABE v BEA")
    player.choose("Play it here")
    player.go_on()
    game = player.game
    assert (len(game.cards), player.screen.session.turn_ms) == (3, 30_000)
    while not game.over:
        game.play(bots.best(game, 1, 1))
    end_game(player.sim.console.profile, Session(game))
    player.go("finished")
    assert player.screen.list.rows[0].note.replace("\x15", "") == "ABE, BEA"


def test_the_players_choose_who_starts_and_keep_their_numbers(player):
    player.start("Crisis on Touching", Players="3", Player_3="Level 1", Starts="Player 3")
    session = player.screen.session
    assert (session.levels, [session.number_of(each) for each in range(3)]) == (["1", "0", "2"], [3, 1, 2])
    end_with(player, True)
    player.choose("Play again")
    assert player.screen.session.levels == ["1", "0", "2"]


def test_editing_a_built_in_game_changes_no_result_unannounced_and_starts_another_table(player, monkeypatch):
    player.start("Crisis on Touching", Rounds="3", Player_2="Level 1")
    end_with(player, True)
    monkeypatch.setattr(Crisis, "scores", lambda game: [2 * total for total in game.totals])
    player.go("finished")
    player.press("a")
    assert player.screen.widgets[1].words == "changed.words"
    player.go_home()
    player.start("Crisis on Touching")
    player.play_out(random.Random(1))
    assert sorted((table["finished"], "variants" in table) for table in player.tables(0)) == [(1, False), (1, True)]


def test_a_game_that_cannot_be_opened_can_be_deleted_and_then_hides_no_other(player):
    player.start("Pictures")
    saves = player.sim.console.saves
    saves.storage.rename("current.4rdp", "unfinished-000001-pattern.4rdp")
    saves.write("current.4rdp", '[Game "own-gone"]')
    player.go_home()
    player.press("a")
    player.choose("Delete")
    assert saves.storage.has("current.4rdp")
    player.choose("Delete")
    player.press("a")
    assert player.game.id == "pattern"


def test_a_saved_game_that_is_already_over_is_filed_and_not_counted_again(player):
    player.sim.console.saves.write("current.4rdp", '[Game "puzzle"][Size "2x2"][Pieces "O"][Time "3"] a1O0')
    player.go_home()
    player.press("a")
    assert ([name for name in player.files() if ".4rdp" in name], player.tables(0)) == (["game-000001-puzzle.4rdp"], [])


def test_a_win_over_a_bot_that_failed_counts_in_no_table(player):
    player.play(games.deal("edges", 1, {"Levels": "gone.py 0"}))
    player.press("a")
    end_with(player, True)
    assert (player.screen.session.levels, player.tables(0)) == (["1", "0"], [])


def test_the_rivals_use_the_standard_deck(player):
    player.sim.console.saves.change("tags", {"crisis": {"Deck": "open-up " * 9}})
    player.go("rivals", "crisis", 1)
    player.go_on()
    assert (player.game.tags["Rival"], player.game.tags.get("Deck")) == ("1", "")


def test_the_clubs_lesson_leads_back_to_the_club(player):
    league.save(player.sim.console.saves, league.League({"names": ["ABE", "BEA"]}))
    for row in ("Club table", "ABE v BEA", "Play it here", "Show me how"):
        player.choose(row)
    player.sim.console.profile.begin(games.find("crisis"))
    player.sim.settle()
    assert player.route == "club"
