"""A stand with nobody to help."""

import random

import pytest

from tetrapad.solver import Solver, position_of
from tetrapad_console.screens.kiosk.still_there import WARNING_SECONDS
from tetrapad_console.store import scores
from tetrapad_tools.sim import Simulator
from visitor import OWNER_KEYS, Visitor

IDLE_SECONDS = 60


@pytest.fixture
def visitor(tmp_path):
    return Visitor.at_a_stand(tmp_path, "picosystem")


def owner_chooses(visitor, label):
    visitor.go_home()
    visitor.press(OWNER_KEYS)
    visitor.choose(label)


def set_a_record(visitor):
    visitor.go_home()
    visitor.choose("Puzzles")
    visitor.solve()


@pytest.mark.parametrize("key", ["up", "hold:down", "left", "right", "a", "hold:a", "b", "hold:b", "x", "y"])
@pytest.mark.parametrize("route", ["attract_title", "attract_game", "attract_solver"])
def test_any_key_and_then_a_starts_a_puzzle(visitor, key, route):
    visitor.go(route, 0)
    visitor.wait(1)
    visitor.press(key + " a")
    assert (visitor.where, visitor.game.id) == ("PickPiece", "puzzle")


def test_the_attract_loop_goes_round_in_silence_and_writes_nothing(visitor):
    set_a_record(visitor)
    visitor.wait_for(lambda: visitor.route == "attract_title")
    files, tones, seen = visitor.files(), len(visitor.sim.tones), {}

    def note():
        seen.setdefault((visitor.route.removeprefix("attract_"), visitor.screen.lap), visitor.screen)
        assert not visitor.sim.console.busy
        return ("game", 1) in seen

    visitor.wait_for(note)
    assert [page for page, _ in seen] == ["title", "game", "best", "solver", "title", "game"]  # there is no address
    _, game, best, solver, _, next_game = seen.values()
    assert (game.game.id, solver.game.id, next_game.game.id) == ("crisis", "puzzle", "a2-1.2")
    assert len(game.game.moves) > 6
    assert solver.mode.answer.moves
    assert len(best.widgets[1].lines) == 1
    assert (visitor.files(), len(visitor.sim.tones)) == (files, tones)


def test_left_alone_it_warns_and_a_key_goes_on_without_making_a_move(visitor):
    visitor.press("a a a a")
    visitor.wait(IDLE_SECONDS + 2)
    assert visitor.route == "still_there"
    visitor.press("a")
    assert (visitor.where, len(visitor.game.moves)) == ("PickPiece", 1)


def test_the_next_visitor_finds_nothing_of_the_last(visitor):
    visitor.press("a")
    visitor.point_at("Language 語言")
    english = visitor.labels()
    visitor.press("right")
    visitor.sim.hardware.buzzer.volume = 0
    visitor.go_home()
    visitor.press("a a a")
    visitor.wait(IDLE_SECONDS + WARNING_SECONDS + 2)
    assert visitor.route == "attract_title"
    visitor.press("a")
    assert (visitor.labels(), visitor.sim.hardware.buzzer.volume) == (english, 2)


def test_after_a_power_cut_a_goes_on_with_the_game(visitor):
    visitor.press("a a")
    visitor.make(Solver(position_of(visitor.game)).answer().moves[0])
    again = Visitor(folder=visitor.sim.folder)
    again.press("a")
    assert again.game.moves == visitor.game.moves != []
    again.solve()
    assert [(table["started"], table["won"]) for table in again.tables(1)] == [(1, 1)]
    assert not again.sim.console.profile.has_game()


def test_after_a_power_cut_the_visitors_language_lasts_as_long_as_their_game(visitor):
    visitor.press("a")
    visitor.set("Language 語言", "繁體中文")
    visitor.choose(visitor.labels()[0])
    visitor.make(Solver(position_of(visitor.game)).answer().moves[0])
    again = Visitor(folder=visitor.sim.folder)
    assert "語言 Language" in again.labels()
    again.wait(IDLE_SECONDS + WARNING_SECONDS + 2)
    again.press("a")
    assert again.labels()[0] == "Puzzles"


def test_leaving_the_kiosk_brings_back_the_owners_sound_and_language(visitor):
    visitor.press("a a a b")
    visitor.sim.hardware.buzzer.volume = 0
    owner_chooses(visitor, "Leave kiosk")
    visitor.sim.console.use_language("zh_tw")
    visitor.press("down a")
    assert ("More" in visitor.labels(), visitor.sim.hardware.buzzer.volume) == (True, 2)


def test_the_owner_finds_a_damaged_file_after_the_power_has_gone(visitor):
    (visitor.sim.folder / scores.KIOSK).write_bytes(b"{")
    visitor.press("a")
    again = Visitor(folder=visitor.sim.folder)
    owner_chooses(again, "A damaged file")
    assert again.screen.widgets[1].lines[0].startswith("kiosk.json could not be read")


def test_a_game_that_was_given_up_is_replaced_without_a_question(visitor):
    visitor.press("a a a a b")
    visitor.choose("Quit")
    assert visitor.labels()[:2] == ["Continue", "Puzzles"]
    visitor.press("a")
    assert (visitor.where, visitor.game.moves) == ("PickPiece", [])


def test_a_short_game_is_played_against_the_chosen_rival(visitor):
    visitor.press("a")
    visitor.set("Rival", "Person")
    visitor.choose("Crisis on Touching")
    visitor.go_on()
    assert (visitor.screen.session.levels, len(visitor.game.cards)) == (["0", "0"], 3)
    visitor.play_out(random.Random(1))
    visitor.press("a")
    assert visitor.labels() == ["Play again", "Home"]
    visitor.press("a")
    assert (visitor.screen.session.levels, visitor.game.moves) == (["0", "0"], [])


def test_a_solved_puzzle_leads_to_a_harder_one(visitor):
    set_a_record(visitor)
    difficulties = dict(visitor.screen.session.game.options)["Difficulty"]
    visitor.choose("A harder one")
    assert visitor.game.tags["Difficulty"] == difficulties[1]


def test_visitors_never_touch_the_owners_games_or_settings(tmp_path):
    owner = Visitor(folder=tmp_path)
    owner.start("Fill the board")
    owner.press("a a")
    before = owner.files()
    visitor = Visitor.at_a_stand(tmp_path, "picosystem")
    visitor.press("a a a a b")
    for label in visitor.labels():  # everything in the pause menu
        visitor.sim.console.use_own_settings()
        visitor.go_home()
        visitor.choose("Puzzles")
        visitor.press("a a b")
        visitor.choose(label)
    set_a_record(visitor)
    chance = random.Random(2)
    for _ in range(400):
        visitor.press(chance.choice(["up", "down", "left", "right", "a", "a", "b", "hold:b"]))
        assert visitor.route not in ("home", "owner_menu", "settings", "set_up")
    after = visitor.files()
    assert {name: after[name] for name in before} == before
    assert all(
        name.startswith(("scores-1-", "kiosk.on", "seen-visitor", "visitor.")) for name in after.keys() - before.keys()
    )
    visitor.sim.console.use_own_settings()
    owner_chooses(visitor, "Leave kiosk")
    visitor.press("down a")
    visitor.choose("Continue")
    assert visitor.game.id == "fill"
    assert Simulator(folder=tmp_path).console.screen.route == "home"


def test_visitors_cannot_delete_an_entry(visitor):
    set_a_record(visitor)
    visitor.choose("Home")
    visitor.choose("Best times")
    visitor.press("a down a down a")
    assert len(visitor.tables(1)[0]["best"]) == 1


def test_the_owner_picks_the_games_and_one_always_stays(visitor):
    owner_chooses(visitor, "Games on offer")
    for label in ("Edges", "Puzzles", "Crisis on Touching", "A2", "Edges"):
        visitor.choose(label)
    again = Visitor(folder=visitor.sim.folder)
    again.press("a a a")
    assert (again.game.id, again.screen.session.levels) == ("edges", ["0", "1", "1"])


def test_a_new_event_starts_empty_and_those_before_it_are_kept(visitor):
    for _ in range(3):
        set_a_record(visitor)
        owner_chooses(visitor, "New event")
        visitor.press("down a")
    assert [len(visitor.tables(event)) for event in (1, 2, 3, 4)] == [1, 1, 1, 0]
    (visitor.sim.folder / scores.KIOSK).write_bytes(b"")
    assert scores.latest_event(visitor.sim.console.saves) == 3


def test_erasing_events_spares_the_owners_scores(tmp_path):
    owner = Visitor(folder=tmp_path)
    owner.start("Puzzles")
    owner.solve()
    visitor = Visitor.at_a_stand(tmp_path)
    set_a_record(visitor)
    owner_chooses(visitor, "Erase events")
    visitor.press("down a")
    assert (len(visitor.tables(scores.OWN)), visitor.tables(1)) == (1, [])


def test_a_full_disk_gives_a_notice_and_play_goes_on(visitor):
    visitor.fill_the_disk()
    visitor.press("a a")
    messages, show = [], visitor.screen.status.show
    visitor.screen.status.show = lambda message, *more: (messages.append(message), show(message, *more))
    visitor.solve()
    assert messages.count("play.not_saved") == 1
    assert visitor.labels()[0] == "Play again"
