import subprocess
import sys

import pytest
from PIL import Image

from tetrapad_tools.sim import Simulator


def test_a_shot_is_the_panels_size_and_the_same_every_time(cli, tmp_path):
    shots = [tmp_path / "first.png", tmp_path / "second.png"]
    for shot in shots:
        assert cli("sim", "--board", "pico-lcd-1.14", "--keys", "a a a a", "--shot", shot) == (0, "", "")
    with Image.open(shots[0]) as picture:
        assert picture.size == (240, 135)
        assert len(picture.getcolors()) > 1
    assert shots[0].read_bytes() == shots[1].read_bytes()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--board", "pico"], "there is no board called 'pico'"),
        (["--keys", "a start"], "has no key called 'start'"),
        (["--scale", "0"], "'0' is not a whole number from 1 to 16"),
        (["--seed", "lucky"], "'lucky' is not a whole number"),
        (["--data", __file__], "it is not a folder"),
    ],
)
def test_bad_input_gets_one_line(cli, tmp_path, words, message):
    status, out, err = cli("sim", "--shot", tmp_path / "shot.png", *words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert not (tmp_path / "shot.png").exists()


def test_without_a_display(cli, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    status, _, err = cli("sim")
    assert status == 2
    assert "there is no display" in err


def test_a_second_simulator_on_one_folder_is_refused_and_changes_nothing(cli, tmp_path, monkeypatch):
    saves, shot = tmp_path / "saves", tmp_path / "second.png"
    second = [sys.executable, "-m", "tetrapad_tools", "sim", "--data", saves, "--shot", shot, "--kiosk"]
    outcomes = []

    def meanwhile(simulator, keys):
        before = {file.name: file.stat().st_mtime_ns for file in saves.glob("[!.]*")}
        outcomes.append(subprocess.run(second, capture_output=True, text=True, check=False))
        assert {file.name: file.stat().st_mtime_ns for file in saves.glob("[!.]*")} == before

    monkeypatch.setattr(Simulator, "type", meanwhile)
    assert cli("sim", "--data", saves, "--shot", tmp_path / "first.png").status == 0
    assert (outcomes[0].returncode, shot.exists()) == (2, False)
    assert "another simulator is using the saves" in outcomes[0].stderr
    monkeypatch.undo()
    assert cli("sim", "--data", saves, "--shot", shot).status == 0
