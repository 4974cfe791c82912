"""A soft reset on the way to a screen keeps the picture, and loses nothing."""

import random

import pytest

from tetrapad import games
from tetrapad_console import events, text
from tetrapad_console.console import Console
from tetrapad_console.hal import RESTART, Hardware
from tetrapad_console.navigator import Navigator
from tetrapad_console.screens.play.place_piece import PlacePiece
from tetrapad_console.store import journal, scores
from tetrapad_tools import templates
from visitor import Visitor


def restart_at_every_chance(player, forced=True):
    """As a chip with very little memory would. Returns a list that gets what the glass showed after each reset."""
    sim, tick, shown = player.sim, player.sim._tick, []

    def tick_or_boot():
        navigator = sim.console.navigator
        navigator.may_restart, navigator.must_restart = True, forced
        try:
            tick()
        except SystemExit:
            before = sim.image()
            text.use("en")
            seed = sim.hardware.seed
            sim._hardware = Hardware(sim.board, str(sim.folder))
            sim._hardware.seed = seed
            shown.append((before, sim.image()))
            sim._console = Console(sim._hardware)

    sim._tick = tick_or_boot
    return shown


def a_days_play(player):
    """Yields at each place that is worth a look."""
    yield player.start("Edges")
    yield player.play_out(random.Random(1))
    yield player.press("a")
    yield player.choose("Play again")
    player.press("a a b")
    yield player.choose("Quit")
    yield player.choose("Continue")
    player.go_home()
    player.start("Puzzles")
    player.solve()
    assert "Enter initials" in player.labels()
    player.go_home()
    player.choose("Learn to play")
    yield player.choose("The controls")


@pytest.mark.parametrize("board", ["pico-lcd-1.14", "esp32-devkit"])
def test_a_console_that_restarts_shows_what_one_that_does_not_shows(board):
    steady, restarting = Visitor(board), Visitor(board)
    shown = restart_at_every_chance(restarting)
    pictures = [[player.sim.image() for _ in a_days_play(player)] for player in (steady, restarting)]
    assert pictures[0] == pictures[1]
    assert len(shown) == 10
    assert all(before == after and len(before.getcolors(1 << 16)) > 4 for before, after in shown)
    assert steady.files().keys() == restarting.files().keys()
    assert RESTART not in restarting.files()


def test_someones_own_game_comes_through(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/snug.py").write_text(templates.game("snug.py"))
    player = Visitor(folder=tmp_path)
    shown = restart_at_every_chance(player)
    player.play(games.deal("own-snug"))
    assert (len(shown), player.game.id) == (1, "own-snug")


def test_a_panel_with_cs_is_not_reset_and_its_light_stays_on(monkeypatch):
    player = Visitor()
    restart_at_every_chance(player)
    monkeypatch.setattr(player.sim.lcd, "reset", lambda: pytest.fail("the panel was reset"))
    levels, light = [], player.sim.mcu.pads[player.sim.board.BACKLIGHT]
    changed = light.on_change
    light.on_change = lambda: (changed(), levels.append(player.sim.lcd.backlight))
    player.start("Edges")
    assert set(levels) == {1}


def test_a_visitors_language_and_sound_come_through(tmp_path):
    visitor = Visitor.at_a_stand(tmp_path, "esp32-devkit")
    restart_at_every_chance(visitor)
    visitor.press("a")
    visitor.set("Language 語言", "繁體中文")
    visitor.point_at(visitor.labels()[0])
    visitor.sim.hardware.buzzer.volume = 0
    visitor.sim.console.screen.key(events.A)
    visitor.sim.settle()
    assert (visitor.route, text.current.code, visitor.sim.hardware.buzzer.volume) == ("play", "zh_tw", 0)


def test_a_key_that_is_still_down_does_not_open_the_test_card():
    player = Visitor()
    restart_at_every_chance(player)
    player.choose("Learn to play")
    player.press("hold:a")
    assert player.route == "lesson"


def test_news_of_a_damaged_file_comes_through():
    player = Visitor()
    restart_at_every_chance(player)
    player.sim.hardware.storage.damaged.append("club.json")
    player.go_home()
    assert player.screen.widgets[1].words.startswith("club.json could not be read")


def test_the_watchdog_rests_while_a_kiosk_restarts(tmp_path):
    sim = Visitor.at_a_stand(tmp_path).sim
    with pytest.raises(SystemExit):
        sim.console.restart("attract_title", (0,), False)
    assert sim.mcu.restart_at is None


def test_with_no_room_for_the_note_it_goes_on_without_a_restart():
    player = Visitor()
    player.fill_the_disk()
    player.sim.console.restart("home", (), False)
    assert player.files().keys() == {"settings.json"}


def test_a_note_that_outlives_kiosk_mode_is_ignored(tmp_path):
    player = Visitor(folder=tmp_path)
    with pytest.raises(SystemExit):
        player.sim.console.restart("lesson", (0,), False)
    player.sim.console.saves.set_flag("kiosk.on", True)
    assert Visitor(folder=tmp_path).route == "attract_title"


def run_out_of_memory(player, owner, name, times=1):
    """The next calls of a method fail. Only that leads to a restart."""
    restart_at_every_chance(player, forced=False)
    real, left = getattr(owner, name), [times]

    def failing(*args):
        left[0] -= 1
        if left[0] >= 0:
            raise MemoryError
        return real(*args)

    return failing


def test_a_game_goes_on_with_its_hint_and_its_clock_after_memory_runs_out(monkeypatch):
    player = Visitor()
    player.start("Puzzles")
    player.press("wait:3000 b")
    monkeypatch.setattr(Navigator, "load", run_out_of_memory(player, Navigator, "load"))
    before = player.sim.console
    player.choose("Hint")
    assert (player.sim.console is not before, player.screen.status.key) == (True, "solver.hint")
    assert (player.screen.session.elapsed > 3000, player.screen.session.unranked()) == (True, "")


@pytest.mark.parametrize(("owner", "name"), [(scores, "finished"), (journal, "_apply")])
def test_a_game_ends_once_when_memory_runs_out_at_its_end(monkeypatch, owner, name):
    player = Visitor()
    player.start("Puzzles")
    monkeypatch.setattr(owner, name, run_out_of_memory(player, owner, name))
    before = player.sim.console
    player.solve()
    [table] = player.tables(0)
    assert player.sim.console is not before
    assert (player.route, table["finished"], len(table["best"])) == (
        "result",
        1,
        1,
    )
    assert [name for name in player.files() if name.endswith(".4rdp")] == ["game-000001-puzzle.4rdp"]


def test_memory_that_runs_out_again_after_the_restart_gets_its_notice(monkeypatch):
    player = Visitor()
    player.start("Puzzles")
    monkeypatch.setattr(PlacePiece, "enter", run_out_of_memory(player, PlacePiece, "enter", times=2))
    player.press("a")
    assert player.where == "PickPiece"
    with pytest.raises(MemoryError):
        player.press("a")
    assert (player.route, player.sim.console.profile.has_game()) == ("question", True)
