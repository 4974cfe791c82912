"""Best results and play counts."""

import re

import pytest

from tetrapad import bots, games
from tetrapad.solver import Solver, position_of
from tetrapad_console.session import Session
from tetrapad_console.store import scores
from tetrapad_console.store.ending import end_game
from tetrapad_console.widgets.leaderboard import describe
from visitor import Visitor

TINY = {"Game": "puzzle", "Size": "2x2", "Pieces": "O"}


@pytest.fixture
def player():
    return Visitor()


def finish(player, ms, **tags):
    game = games.start(TINY | tags)
    game.play(Solver(position_of(game)).answer().moves[0])
    session = Session(game)
    session.elapsed = ms
    scores.started(player.sim.console.saves, scores.OWN, session)
    end_game(player.sim.console.profile, session)
    return scores.place_of(scores.table_of(player.sim.console.saves, scores.OWN, session)[1], session)


def played_out(game_id, levels, **settings):
    """The person plays at level 2."""
    game = games.deal(game_id, 3, settings | {"Levels": levels})
    session = Session(game)
    while not game.over:
        game.play(bots.best(game, len(game.moves), int(session.level_of(game.turn)) or 2))
    return session


def test_the_ten_best_times_are_kept_and_the_first_of_two_equals_stays_ahead(player):
    assert [finish(player, ms) for ms in (5000, 3000, 5000, 4000)] == [0, 0, 2, 1]
    assert [finish(player, 6000) for _ in range(7)] == [4, 5, 6, 7, 8, 9, -1]
    assert finish(player, 2999) == 0
    [table] = player.tables(scores.OWN)
    assert [entry[0] for entry in table["best"]] == [2999, 3000, 4000, 5000, 5000] + [6000] * 5
    assert (table["started"], table["finished"], table["won"]) == (12, 12, 12)


def test_a_helped_game_is_counted_but_sets_no_record(player):
    assert finish(player, 1000, Helped="yes") == -1
    [table] = player.tables(scores.OWN)
    assert (table["finished"], table["won"], table["best"]) == (1, 0, [])


def test_like_is_ranked_with_like(player):
    def name(game_id, seed=1, **settings):
        return scores.table_of(player.sim.console.saves, scores.OWN, Session(games.deal(game_id, seed, settings)))[0]

    easy, harder, *_ = dict(games.find("puzzle").load().options)["Difficulty"]
    different = [
        name("puzzle", Difficulty=easy),
        name("puzzle", Difficulty=harder),
        name("fill"),
        name("fill", Flip="yes"),
        name("crisis", Levels="0 1"),
        name("crisis", Levels="0 2"),
        name("crisis", Levels="0 0"),
        name("crisis", Levels="0 1", Rounds="3"),
        name("crisis", Levels="0 1 1", Players="3"),
        name("crisis", Levels="0 1", Deck="open-up " * 9),
        name("crisis", Levels="0 1", Deck="back-up " * 9),
        name("a2-1.2", Levels="0 1"),
        name("a2-1.2", Levels="1 0"),
    ]
    assert len(set(different)) == len(different)
    assert name("puzzle", seed=2, Difficulty=easy) == different[0]
    assert name("crisis", seed=2, Levels="1 0") == different[4]


def test_a_win_against_the_computer_is_ranked_by_its_margin(player):
    session = played_out("a2-1.2", "0 1")
    mine, theirs = session.game.scores()
    assert mine < theirs
    end_game(player.sim.console.profile, session)
    [table] = player.tables(scores.OWN)
    assert (table["best"], describe(table)) == ([[theirs - mine, "", 1]], "v level 1, seat 1")


@pytest.mark.parametrize(
    ("game_id", "levels", "heading"),
    [
        ("a2-1.2", "zero 0", "v Zero, seat 2"),
        ("a2-1.2", "0 0", "People"),
        ("edges", "0 look.py", "v look, Players 2"),
        ("edges", "2 0 look.py 1", "v level 1+2, v look, Players 4"),
    ],
)
def test_a_heading_names_the_rivals(player, game_id, levels, heading):
    game = games.deal(game_id, 1, {"Levels": levels, "Players": str(len(levels.split()))})
    assert describe(scores.table_of(player.sim.console.saves, scores.OWN, Session(game))[1]) == heading


def test_games_between_people_are_only_counted_and_games_between_computers_not_at_all(player):
    for levels in ("0 0", "1 1"):
        end_game(player.sim.console.profile, played_out("crisis", levels, Rounds="3"))
    [table] = player.tables(scores.OWN)
    assert (table["levels"], table["finished"], table["best"]) == ("0 0", 1, [])


def test_an_edited_decks_table_says_so(player):
    session = Session(games.deal("crisis", 1, {"Levels": "0 1", "Deck": "open-up " * 9}))
    assert re.match(r"deck [0-9a-f]{4}, v level 1", describe(scores.table_of(player.sim.console.saves, 0, session)[1]))


def test_a_full_table_is_small(player):
    for _ in range(scores.PLACES):
        finish(player, 999_999_000, Title="x" * 200)
    assert max(len(data) for name, data in player.files().items() if name.startswith("scores-")) < 512


def test_a_record_is_signed_on_the_result_screen_and_survives_a_restart(player):
    finish(player, 60_000, Difficulty="easy")
    player.start("Puzzles")
    player.solve(3000)
    row = player.screen.list.rows[0]
    assert (row.label, row.value, player.screen.widgets[0].title) == ("Enter initials", "No. 1", "New record!")
    assert player.screen.widgets[1].lines[-1] == "It was 1:00.0"
    player.press("a")
    player.spell("BEA")
    assert (player.route, player.screen.board.lit, player.screen.board.lines[0][0]) == ("best", 0, "BEA")
    player.press("a")
    assert player.labels()[0] == "Play again"
    [table] = Visitor(folder=player.sim.folder).tables(scores.OWN)
    assert table["best"] == [[player.screen.session.elapsed, "BEA", 2], [60_000, "", 1]]
    assert (table["started"], table["finished"]) == (2, 2)
    player.press("a")
    player.solve(10_000)
    player.press("a a")
    assert [entry[1] for entry in player.tables(scores.OWN)[0]["best"]] == ["BEA", "BEA", ""]


@pytest.mark.parametrize("earlier", [[], [1], [1, 2, 3, 60_000]])
def test_the_owner_is_not_asked_for_initials_unless_the_result_beat_another_to_the_podium(player, earlier):
    for ms in earlier:
        finish(player, ms, Difficulty="easy")
    player.start("Puzzles")
    player.solve()
    assert player.labels() == ["Play again", "Step through", "Enter initials", "Home"]


def test_one_entry_is_deleted_after_asking(player):
    for ms in (1000, 2000, 3000):
        finish(player, ms)
    player.choose("Best times")
    player.press("a down down a a")
    assert len(player.tables(scores.OWN)[0]["best"]) == 3
    player.press("a down a")
    assert [entry[0] for entry in player.tables(scores.OWN)[0]["best"]] == [1000, 3000]
    player.assert_up_to_date()


def test_a_delete_that_cannot_be_saved_says_so_and_changes_nothing(player):
    finish(player, 1000)
    player.fill_the_disk()
    player.choose("Best times")
    player.press("a down a down a")
    assert player.screen.widgets[0].title == "Not saved"
    player.press("a")
    assert player.screen.board.lines == [("---", "0:01.0")]


def test_a_damaged_table_costs_no_other(player):
    finish(player, 1000)
    [name] = scores.names(player.sim.console.saves, scores.OWN)
    finish(player, 2000, Difficulty="hard")
    (player.sim.folder / name).write_bytes(b"{")
    player.choose("Best times")
    assert [row.value for row in player.screen.list.rows] == ["0:02.0"]
