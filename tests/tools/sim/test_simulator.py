import gc

import pytest
from PIL import Image

from tetrapad_console.events import DOWN, HELD, A, B
from tetrapad_tools import boards
from tetrapad_tools.errors import CommandError


def test_a_script(toy):
    sim = toy()
    sim.type("A, down hold:b")
    before = sim.mcu.now
    sim.type("wait:505")
    assert (sim.console.events, sim.mcu.now - before) == ([A, DOWN, B, B | HELD], 505)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("a x", "pico-2inch has no key called 'x': it has up down left right a b"),
        ("a hold:start", "no key called 'start'"),
        ("a wait:soon", "'wait:soon' should give a number of milliseconds"),
        ("a wait:-1", "should give a number"),
    ],
)
def test_a_bad_script_is_refused_before_it_starts(toy, script, message):
    sim = toy("pico-2inch")
    with pytest.raises(CommandError, match=message):
        sim.type(script)
    assert sim.console.events == []


def test_a_press_waits_until_the_console_is_at_rest(toy):
    sim = toy()
    sim.press("x")
    assert (len(sim.console.events), sim.console.busy) == (1, False)


def test_a_console_that_never_rests_is_an_error(toy):
    sim = toy()
    sim.console.thinking = 10**9
    with pytest.raises(CommandError, match="still busy"):
        sim.settle()


def test_simulators_keep_their_own_time_and_pins(toy):
    first, second = toy(), toy("esp32-devkit", start_ms=10**6)
    first.down("b")
    second.type("a wait:1000")
    first.run(100)
    assert (first.console.events, second.console.events) == ([B], [A])


def test_the_seed(toy):
    assert toy(seed=0).hardware.seed() == 0
    hardware = toy().hardware
    assert 1 << 29 <= max(hardware.seed() for _ in range(64)) < 1 << 30


def test_a_screenshot_and_the_count_of_pixels(toy, tmp_path):
    sim = toy("pico-lcd-1.14")
    sim.screenshot(tmp_path / "shot.png", scale=2)
    with Image.open(tmp_path / "shot.png") as shot:
        assert (shot.size, shot.getcolors()) == ((480, 270), [(480 * 270, (255, 0, 0))])
    assert sim.pixel_bytes == 240 * 135 * 2


def test_only_a_temporary_folder_goes_with_its_simulator(toy, tmp_path):
    folders = [toy().folder, toy(folder=tmp_path / "new" / "saves").folder]
    gc.collect()
    assert [folder.exists() for folder in folders] == [False, True]


def test_wiring_that_the_chip_refuses(toy):
    board = boards.load(boards.DEFAULT)
    board.SCK = 6
    with pytest.raises(CommandError, match=r"the rp2040 refuses the wiring of pico-lcd-1\.3: bad SCK pin"):
        toy(board)
