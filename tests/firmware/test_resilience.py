"""Damaged files, a full disk, unexpected errors, the watchdog and idle time."""

import errno

import pytest

from key_player import KeyPlayer
from tetrapad import records
from tetrapad_console import faults
from tetrapad_tools.device.stored import stored


def words_of(player):
    return " ".join(player.screen.widgets[1].lines)


def played_a_little(folder):
    player = KeyPlayer(folder=folder)
    player.start("Fill the board")
    player.press("a a a a")
    return player


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: b"", lambda data: stored("[1, 2")])
def test_damaged_settings_are_put_aside_and_reported(tmp_path, spoil):
    played_a_little(tmp_path)
    spoilt = spoil((tmp_path / "settings.json").read_bytes())
    (tmp_path / "settings.json").write_bytes(spoilt)
    player = KeyPlayer(folder=tmp_path)
    assert words_of(player).startswith("settings.json could not be read")
    assert (tmp_path / ".damaged-settings.json").read_bytes() == spoilt
    player.press("a")
    player.choose("Continue")
    assert len(player.game.moves) == 2


def test_a_damaged_game_is_reported_once(tmp_path):
    played_a_little(tmp_path)
    player = KeyPlayer(folder=tmp_path)
    (tmp_path / "current.4rdp").write_bytes(b"[Game")
    player.choose("Continue")
    assert words_of(player) == "The file was damaged, and has been put aside."
    player.press("a")
    assert "Continue" not in player.labels()


def test_a_full_disk_is_mentioned_and_play_goes_on(tmp_path, monkeypatch):
    player = played_a_little(tmp_path)

    def full(name, data):
        raise OSError(errno.ENOSPC)

    said = []
    with monkeypatch.context() as patch:
        patch.setattr(player.sim.hardware.storage, "save", full)
        patch.setattr(player.screen.status, "show", lambda message, *args: said.append(message))
        player.press("a a a a")
    assert (said.count("play.not_saved"), len(player.game.moves)) == (1, 4)
    assert len(records.read((tmp_path / "current.4rdp").read_text()).moves) == 2
    player.press("a a")
    assert len(records.read((tmp_path / "current.4rdp").read_text()).moves) == 5


def test_a_tap_during_a_save_is_not_dropped(tmp_path, monkeypatch):
    player = played_a_little(tmp_path)
    sim, save = player.sim, player.sim.hardware.storage.save

    def slow_save(name, data):
        with sim.mcu.stalled():
            sim.down("right")
            sim.mcu.advance(40)
            sim.up("right")
        save(name, data)

    monkeypatch.setattr(sim.hardware.storage, "save", slow_save)
    player.press("a a")
    sim.run(50)
    assert (player.where, player.screen.kind) == ("PickPiece", 1)


def test_an_unexpected_error_leads_to_the_menu_with_the_game_saved(tmp_path, capsys):
    player = played_a_little(tmp_path)
    for _ in range(3 * faults.MOST_ENTRIES):
        player.screen.tick = lambda ms: 1 // 0
        with pytest.raises(ZeroDivisionError):  # the simulator passes it on, once the console has dealt with it
            player.press("wait:10")
        assert "ZeroDivisionError" in words_of(player)
        player.press("a")
        player.choose("Continue")
        assert len(player.game.moves) == 2
    log = (tmp_path / "errors.txt").read_text()
    assert log.count("ZeroDivisionError") == faults.MOST_ENTRIES
    assert len(log) < faults.MOST_ENTRIES * faults.MOST_CHARACTERS + 100


def no_memory(*args):
    raise MemoryError


def test_running_out_of_memory_leads_to_a_restart_once_the_notice_has_gone(tmp_path):
    player = played_a_little(tmp_path)
    console = player.sim.console
    player.screen.tick = no_memory
    console.tick()
    assert "MemoryError" in words_of(player)
    ticks = []
    player.screen.tick = lambda ms: ticks.append(ms) if len(ticks) < 5 else console.navigator.pop()
    with pytest.raises(SystemExit):
        console.run()
    assert len(ticks) == 5


def test_with_no_memory_even_for_the_notice_it_restarts_at_once(tmp_path, monkeypatch):
    player = played_a_little(tmp_path)
    player.screen.tick = no_memory
    monkeypatch.setattr(faults, "report", no_memory)
    with pytest.raises(SystemExit):
        player.sim.console.run()


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "esp32-devkit"])
def test_the_watchdog_runs_only_in_a_kiosk_and_gives_way_to_ctrl_c(board):
    sim = KeyPlayer(board).sim
    assert sim.mcu.restart_at is None
    sim.console.set_kiosk(True)
    sim.run(20_000)
    assert sim.mcu.restart_at == pytest.approx(sim.mcu.now + 8000, abs=20)

    def interrupt(ms):
        raise KeyboardInterrupt

    sim.console.screen.tick = interrupt
    with pytest.raises(KeyboardInterrupt):
        sim.console.run()
    assert sim.mcu.restart_at is None or sim.mcu.restart_at > sim.mcu.now + 24 * 3_600_000


def test_left_alone_the_screen_dims_then_sleeps_and_the_waking_key_does_nothing_else():
    player = KeyPlayer(start_ms=(1 << 30) - 100_000)
    lcd, picture = player.sim.lcd, player.sim.image()
    player.press("wait:91000")
    assert 0 < lcd.backlight < 0.1
    player.press("wait:510000")
    assert (lcd.backlight, lcd._awake) == (0, False)
    player.press("a")
    assert (player.where, lcd.backlight) == ("home", 1)
    assert player.sim.image() == picture


def test_brightness_and_volume_are_kept(tmp_path):
    player = KeyPlayer("picosystem", folder=tmp_path)
    player.choose("Settings")
    player.set("Brightness", "40%")
    player.set("Sound", "Off")
    player = KeyPlayer("picosystem", folder=tmp_path)
    player.press("down up")
    assert (round(player.sim.lcd.backlight, 2), player.sim.tones) == (0.16, [])


@pytest.mark.parametrize(("volts", "charge"), [(4.2, 100), (3.45, 50), (2.7, 0)])
def test_the_battery_is_shown_where_there_is_one(volts, charge):
    assert KeyPlayer("picosystem", battery_volts=volts).screen.widgets[0].charge == pytest.approx(charge, abs=1)
    assert KeyPlayer("pico-lcd-1.3").screen.widgets[0].charge == -1
