import json

import pytest

from tetrapad_tools import boards, chips
from tetrapad_tools.device import build, manifest
from tetrapad_tools.device.targets import TARGETS

ARCH_NUMBERS = {"rp2040": 4, "rp2350": 7, "esp32": 10, "esp32s3": 10, "esp32c3": 11}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("board", boards.names())
def test_the_real_firmware_builds_for_every_board(cli, out, board):
    status, _, err = cli("build", "--board", board, "--out", out)
    assert (status, err) == (0, "")
    files = contents(out)
    assert {path for path in files if path.endswith(".py")} == {"main.py", "tetrapad_board.py", build.NOTICE}
    assert files["tetrapad_board.py"] == boards.path(board).read_bytes()
    assert files[build.BUNDLE] == build.for_board(board)[build.BUNDLE]
    assert all(data.startswith(b"M\x06") for path, data in files.items() if path.endswith(".mpy"))


@pytest.mark.parametrize("chip", chips.CHIPS)
def test_only_viper_modules_are_tied_to_a_chip(chip):
    files = build.plain(boards.DEFAULT, TARGETS[chip].arch)
    flags = {path: data[2] for path, data in files.items() if path.endswith(".mpy") and data[2]}
    assert set(flags) == {path for path in files if path.endswith("_viper.mpy")}
    assert set(flags.values()) == {ARCH_NUMBERS[chip] << 2 | 3}


def test_a_build_is_the_devices_files_and_their_manifest(cli, project, out):
    cli("build", "--out", out)
    files = contents(out)
    assert manifest.parse(files.pop(manifest.NAME)) == manifest.entries(files)
    assert sorted(files) == [
        "main.py",
        "tetrapad/__init__.mpy",
        "tetrapad/bundle.bin",
        "tetrapad_board.py",
        "tetrapad_console/__init__.mpy",
        "tetrapad_incomplete.py",
    ]


def test_a_source_build_is_uncompiled(cli, project, out):
    cli("build", "--out", out, "--source")
    assert (out / "tetrapad/games/old.py").read_text() == "NAME = 'old'\n"
    assert not list(out.rglob("*.mpy"))


def test_a_frozen_build_names_its_modules_by_path_and_leaves_the_data_out(cli, project, out):
    cli("build", "--out", out, "--frozen")
    files = contents(out)
    assert b'freeze_mpy("modules")' in files.pop("manifest.py")
    del files[manifest.NAME]
    names = ["tetrapad/__init__", "tetrapad/games/old", "tetrapad/twice_viper", "tetrapad_console/__init__"]
    assert sorted(files) == [f"modules/{name}.mpy" for name in [*names, "tetrapad_frozen"]]
    assert all(f"{name}.py".encode() in files[f"modules/{name}.mpy"] for name in names)
    assert "cannot be used with" in cli("build", "--out", out, "--frozen", "--source").err


def test_the_mip_package_lists_every_file_and_main_last(cli, project, out):
    cli("build", "--out", out, "--mip")
    urls = json.loads((out / "package.json").read_text())["urls"]
    assert sorted(urls) == [[path, path] for path in sorted(contents(out)) if path != "package.json"]
    assert urls[-1][0] == "main.py"


def test_rebuilding_removes_our_stale_files_and_keeps_the_users(cli, project, out, tmp_path):
    cli("build", "--out", out, "--source", "--mip")
    mine = {"notes.txt": b"notes", "tetrapad/mine.py": b"mine"}
    for path, data in mine.items():
        (out / path).write_bytes(data)
    (project / "lib/tetrapad/games/old.py").unlink()
    assert cli("build", "--out", out).status == 0
    cli("build", "--out", tmp_path / "fresh")
    assert contents(out) == contents(tmp_path / "fresh") | mine
    assert not (out / "tetrapad/games").exists()


@pytest.mark.parametrize("path", ["main.py", "tetrapad_board.py", "tetrapad/__init__.py"])
def test_an_edited_file_stops_the_build(cli, project, out, path):
    cli("build", "--out", out, "--source")
    (out / path).write_text("my work")
    before = contents(out)
    status, _, err = cli("build", "--out", out)
    assert status == 2
    assert f"{out / path} is in the way" in err
    assert contents(out) == before


@pytest.mark.parametrize("path", ["main.py", "main.py/inside", "tetrapad"])
def test_someone_elses_file_stops_the_build(cli, project, out, path):
    (out / path).parent.mkdir(parents=True)
    (out / path).write_text("my work")
    assert "is in the way" in cli("build", "--out", out).err
    assert contents(out) == {path: b"my work"}


def test_a_manifest_cannot_claim_other_files(cli, project, out, tmp_path):
    out.mkdir()
    (tmp_path / "precious").write_bytes(b"keep")
    (out / manifest.NAME).write_bytes(manifest.dump(manifest.entries({"../precious": b"keep"})) + b"\xff rubbish")
    assert cli("build", "--out", out).status == 0
    assert (tmp_path / "precious").exists()


def test_bad_places_are_named(cli, project):
    assert "is a file" in cli("build", "--out", project / "firmware/main.py").err
    assert "own source" in cli("build", "--source", "--out", project / "lib").err


def test_an_unknown_board_writes_nothing(cli, out):
    status, _, err = cli("build", "--board", "gameboy", "--out", out)
    assert (status, out.exists()) == (2, False)
    assert "gameboy" in err


def test_a_syntax_error_names_its_file_and_line(cli, project, out):
    (project / "lib/tetrapad/games/old.py").write_text("\n\ndef (")
    status, _, err = cli("build", "--out", out)
    assert (status, out.exists()) == (2, False)
    assert "tetrapad/games/old.py: line 3" in err
