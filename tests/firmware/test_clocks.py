"""A time is all the time that the board was on show. If that is not known, it is no record."""

import pytest

from tetrapad import records
from tetrapad.games import puzzle_codes
from tetrapad_console import starting
from tetrapad_console.profiles import DARK_MS
from visitor import Visitor


def best(player, event=0):
    return [entry[0] for table in player.tables(event) for entry in table["best"]]


def enter_code(player, code):
    starting.new_game(player.sim.console, starting.entry_for("puzzle"), {"Code": code})
    player.sim.settle()


def power_cut(player):
    again = Visitor(folder=player.sim.folder)
    again.choose("Continue")
    return again


def test_studying_a_puzzle_is_on_the_clock(tmp_path):
    player = Visitor.at_a_stand(tmp_path)
    player.press("a a")
    player.wait(50)
    player.solve()
    assert 50_000 < best(player, 1)[0] < 60_000


@pytest.mark.parametrize("keys", ["", "a a", "b b"])
def test_a_power_cut_under_a_running_clock_keeps_the_game_but_not_its_chance_of_a_record(keys):
    player = Visitor()
    player.start("Puzzles")
    player.press(keys)
    player.wait(50)
    again = power_cut(player)
    assert (again.game.moves, again.screen.status.message) == (player.game.moves, "No record: the clock was cut")
    again.press("b")
    again.choose("Quit")
    again.choose("Continue")
    again.game.undo(len(again.game.moves))
    again.screen.show_position()
    again.solve()
    assert [(table["started"], table["won"], table["best"]) for table in again.tables(0)] == [(1, 1, [])]
    assert " ".join(again.screen.widgets[1].lines[1:]) == "No record: the clock was cut"


@pytest.mark.parametrize("row", [None, "Quit"])
def test_a_stopped_clock_is_kept_to_the_millisecond(row):
    player = Visitor()
    player.start("Puzzles")
    player.press("wait:2700 b")
    elapsed = player.screen.play.session.elapsed
    if row:
        player.choose(row)
    assert records.read(player.sim.console.saves.read("current.4rdp")).tags["Time"] == f"{elapsed / 1000:.3f}"
    again = power_cut(player)
    again.solve()
    assert best(again)[0] > elapsed > 2700


def test_the_clock_waits_while_a_friend_fixes_the_first_piece():
    player = Visitor()
    player.start("Given piece", Fixed_by="Friend")
    player.wait(20)
    assert player.screen.session.elapsed == 0
    player.press("a a")
    player.wait(5)
    assert 5000 <= player.screen.session.elapsed < 8000


def test_copying_the_solvers_answer_under_the_same_code_sets_no_record(tmp_path):
    player = Visitor(folder=tmp_path)
    player.start("Puzzles")
    code = player.game.tags["Code"]
    player.press("b")
    player.choose("Watch it solve")
    player = Visitor(folder=player.sim.folder)
    enter_code(player, code)
    assert player.screen.status.message == "No record: seen before"
    player.solve()
    assert (best(player), player.labels()[0]) == ([], "Play again")


def test_a_new_code_sets_a_record_unless_it_gives_a_puzzle_that_was_seen():
    found = {}
    for code in map(puzzle_codes.code_at, range(1000)):
        _, _, given, others = puzzle_codes.puzzle_of(code)
        twin = found.setdefault((given[0], frozenset(others)), code)
        if twin != code:
            break
    player = Visitor()
    for each in (twin, code):
        enter_code(player, each)
        player.solve()
        assert len(best(player)) == 1


def test_a_puzzle_that_was_studied_in_a_record_has_been_seen():
    player = Visitor()
    starting.review(player.sim.console, starting.entry_for("puzzle").deal(0, {"Code": "B4071"}))
    enter_code(player, "B4071")
    assert player.screen.session.unranked() == "seen"


def test_chance_deals_a_visitor_no_puzzle_twice_and_the_next_visitor_starts_afresh(tmp_path):
    player = Visitor.at_a_stand(tmp_path)
    codes = []
    for _ in range(4):
        player.go_home()
        player.choose("Puzzles")
        codes.append(player.game.tags["Code"])
        assert not player.screen.session.unranked()
    assert len(set(codes)) == 4
    player.wait_for(lambda: player.route == "attract_title")
    assert not [name for name in player.files() if name.startswith("seen-")]


def test_playing_again_after_a_code_deals_the_same_grade():
    player = Visitor()
    player.start("Puzzles")
    enter_code(player, "D0000")
    player.solve()
    player.choose("Play again")
    assert (player.game.tags["Difficulty"], player.game.tags["Code"] != "D0000") == ("hard", True)


def test_quitting_does_not_refill_the_turn_clock():
    player = Visitor()
    player.start("Edges", Turn_clock="30")
    player.wait(20)
    player.press("b")
    left = player.screen.play.session.turn_left
    player.choose("Quit")
    again = power_cut(player)
    assert 8000 < again.screen.session.turn_left <= left < 10_000
    again.make(next(again.game.legal()))
    assert again.screen.session.turn_left > 29_000
    assert "TurnLeft" not in again.sim.console.saves.read("current.4rdp")


def test_the_screen_stays_lit_under_a_running_clock_and_pauses_before_it_sleeps():
    player = Visitor()
    player.start("Fill the board")
    lit = player.sim.lcd.backlight
    player.wait(DARK_MS // 1000 - 5)
    assert (player.route, player.sim.lcd.backlight) == ("play", lit)
    player.wait(60)
    assert (player.route, player.sim.lcd.backlight) == ("pause", 0)
    assert abs(player.screen.play.session.elapsed - DARK_MS) < 1000


@pytest.mark.parametrize("name", ["current.4rdp", "game-000001-puzzle.4rdp"])
def test_a_puzzle_that_the_first_release_stored_has_been_seen(tmp_path, name):
    player = Visitor(folder=tmp_path)
    player.sim.console.saves.write(name, records.write(starting.entry_for("puzzle").deal(0, {"Code": "B4438"})))
    enter_code(player, "B4438")
    assert player.screen.session.unranked() == "seen"


def test_the_list_of_finished_games_gives_no_time_that_was_cut():
    player = Visitor()
    player.start("Puzzles")
    again = power_cut(player)
    again.solve()
    again.go("finished")
    assert [(row.value, row.note) for row in again.screen.list.rows] == [("", "No record: the clock was cut")]
