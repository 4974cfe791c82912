"""`--kiosk` and `--address`, for `sim` and for `flash` against a mock board."""

import json

import pygame
import pytest
import serial
import zxingcpp

from tetrapad_tools import boards
from tetrapad_tools.device import flash
from tetrapad_tools.device.stored import stored
from tetrapad_tools.kiosk import address as address_file
from tetrapad_tools.sim import Simulator
from tetrapad_tools.sim.desktop import desktop
from tetrapad_tools.sim.window import Window
from tools.device.mock_board import MockBoard
from visitor import Visitor

ADDRESS = "https://example.org/fair"
LONGEST = (ADDRESS + "?q=" + "a1-Z" * 100)[: address_file.MOST_BYTES]


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = MockBoard(tmp_path / "board")
    monkeypatch.setattr(serial, "serial_for_url", lambda name, **_: board)
    files = {"main.py": b"pass\n", flash.build.BOARD: boards.path(boards.DEFAULT).read_bytes()}
    monkeypatch.setattr(flash.build, "compiled", lambda *_: dict(files))
    return board


@pytest.fixture
def unseen_desktop(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


def scan(visitor):
    visitor.go("attract_address", 0)
    return [code.text for code in zxingcpp.read_barcodes(visitor.sim.image())]


@pytest.mark.parametrize("panel", ["pico-lcd-1.14", "pico-lcd-1.3", "pico-2inch"])
@pytest.mark.parametrize("address", [ADDRESS, "1", "https://例子.example/觸觸危機?a=1&b=%22", LONGEST], ids=len)
def test_another_library_reads_the_address_from_the_screen(cli, board, panel, address):
    assert cli("flash", "--port", "mock", "--kiosk", "--address", address).status == 0
    assert scan(Visitor(panel, folder=board.folder / "saves")) == [address]


@pytest.mark.parametrize(
    ("address", "caption"),
    [
        (ADDRESS + "/", "example.org/fair"),
        ("https://例子.台灣/攤位", "xn--fsqu00a.xn--kpry57d/..."),
        ("https://例子.台灣/fair", "xn--fsqu00a.xn--kpry57d/fair"),
        ("https://example.org/%E6%94%A4", "example.org/..."),
        ("https://straße.example", ""),
        ("歡迎光臨", ""),
    ],
)
def test_a_caption_can_be_read_or_is_left_out(cli, board, address, caption):
    assert json.loads(address_file.encode(address))["caption"] == caption
    cli("flash", "--port", "mock", "--kiosk", "--address", address)
    assert scan(Visitor(folder=board.folder / "saves")) == [address]


def test_flashing_turns_it_on_and_off_and_keeps_scores_and_the_address(cli, board):
    def flashed(*words):
        assert cli("flash", "--port", "mock", *words).status == 0
        return Visitor(folder=board.folder / "saves")

    visitor = flashed("--kiosk", "--address", ADDRESS)
    visitor.press("a a")
    visitor.solve()
    tables = visitor.tables(1)
    assert flashed().route == "attract_title"
    assert flashed("--no-kiosk").route == "home"
    assert flashed("--no-kiosk").route == "home"
    visitor = flashed("--kiosk")
    assert (visitor.tables(1), scan(visitor)) == (tables, [ADDRESS])
    assert scan(flashed("--kiosk", "--address", "")) == []
    owner = flashed("--no-kiosk", "--address", ADDRESS)
    assert (owner.route, scan(owner)) == ("home", [ADDRESS])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--kiosk", "--address", LONGEST + "x"], "272 bytes long"),
        (["--kiosk", "--address", "a\nb"], "line break"),
        (["--kiosk", "--address", "\udcff"], "cannot be shown"),
    ],
)
def test_a_bad_address_is_refused_before_the_board_is_touched(cli, board, words, message):
    status, _, err = cli("flash", "--port", "mock", *words)
    assert (status, board.files()) == (2, {})
    assert message in err


def test_the_host_stores_a_file_as_the_console_does():
    sim = Simulator()
    sim.hardware.storage.save("x", b"data")
    assert (sim.folder / "x").read_bytes() == stored("data")


def test_sim_is_a_kiosk_for_one_run_and_keeps_its_counts(cli, tmp_path):
    saves = tmp_path / "saves"
    assert cli("sim", "--kiosk", "--data", saves, "--keys", "a a a a", "--shot", tmp_path / "shot.png").status == 0
    later = Visitor(folder=saves)
    assert (later.route, later.tables(1)[0]["started"]) == ("home", 1)


@pytest.mark.usefixtures("unseen_desktop")
def test_full_screen_fills_the_height_and_only_ctrl_q_leaves(tmp_path):
    def press(key, mod=0):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=mod))
        return window.frame()

    with desktop():
        sim = Simulator()
        sim.hardware.panel.window(0, 0, 240, 240)
        sim.hardware.panel.write(b"\xf8\x00" * 240 * 240)
        window = Window(sim, full_screen=True)
        assert press(pygame.K_q)
        surface = pygame.display.get_surface()
        (area,) = pygame.mask.from_threshold(surface, "red", (9, 9, 9)).get_bounding_rects()
        assert surface.get_size() == pygame.display.get_desktop_sizes()[0]
        assert area.width == area.height > 0.9 * surface.get_height()
        assert press(pygame.K_ESCAPE)
        assert not press(pygame.K_q, pygame.KMOD_LCTRL)
