import ast

import pytest

from tetrapad_tools import boards
from tetrapad_tools.errors import CommandError


def changed(tmp_path, lines, name=boards.DEFAULT):
    file = tmp_path / "mine.py"
    file.write_text(boards.path(name).read_text() + lines)
    return file


def test_the_five_boards():
    assert boards.names() == ["esp32-devkit", "pico-2inch", "pico-lcd-1.14", "pico-lcd-1.3", "picosystem"]


@pytest.mark.parametrize("name", boards.names())
def test_a_board_file_is_the_facts_and_nothing_else(name):
    _docstring, *lines = ast.parse(boards.path(name).read_text()).body
    facts = {line.targets[0].id: ast.literal_eval(line.value) for line in lines}
    assert facts == {fact: getattr(boards.load(name), fact) for fact in boards.FACTS}


def test_a_board_file_of_ones_own(tmp_path):
    board = boards.load(str(changed(tmp_path, "BUZZER = 22")))
    assert (board.__name__, board.BUZZER) == ("mine", 22)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("pico", "no board called 'pico': choose esp32-devkit, "),
        ("", "no board called"),
        ("x.py", "no board file x.py"),
    ],
)
def test_an_unknown_board(name, message):
    with pytest.raises(CommandError, match=message):
        boards.load(name)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("del DC", "DC is missing"),
        ("DC = 'GP8'", "DC should be a pin number, not 'GP8'"),
        ("DC = ", "is not a board file: invalid syntax"),
        ("CHIP = 'z80'", "CHIP should be one of rp2040"),
        ("OFFSET = 40", "OFFSET should be two numbers"),
        ("WIDTH = HEIGHT = 320", "at most 240 by 320"),
        ("WIDTH = 135", "at least 240 wide and 135 high"),
        ("HEIGHT = 320", "MADCTL should include 0x20 when"),
        ("KEYS['start'] = 1", "KEYS should be a dict from key names"),
        ("del KEYS['b']", "KEYS has no pin for b"),
        ("KEYS['a'] = 8", "pin 8 is used for both DC and key a"),
        ("STICK = (26, 27)", "up is in KEYS, but STICK"),
        ("SCK = 5", "SCK is on pin 5, but with SPI_ID = 1 it must be one of 10, 14, 26$"),
        ("MOSI = 7", "MOSI is on pin 7, but with SPI_ID = 1 it must be one of 11, 15, 27$"),
        ("SPI_ID = 0", "SCK is on pin 10, but with SPI_ID = 0 it must be one of 2, 6, 18, 22$"),
        ("SPI_ID = 2", "SPI_ID should be 0 or 1 on the rp2040, not 2"),
        ("BUZZER = 40", "BUZZER is on pin 40, which the rp2040 does not have"),
        ("BUZZER = 28", "BUZZER on pin 28 shares a PWM slice with BACKLIGHT"),
    ],
)
def test_a_mistake_is_named(tmp_path, lines, message):
    with pytest.raises(CommandError, match=message):
        boards.load(changed(tmp_path, lines))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("KEYS['a'] = 36", "key a is on pin 36, which has neither an output nor a pull-up"),
        ("SPI_ID = 0", "SPI_ID should be 1 or 2 on the esp32, not 0"),
        ("SCK = 5; SPI_HZ = 40_000_000", "at most 26_666_667, unless SCK is on pin 18 and MOSI on pin 23"),
        ("STICK = (34, 5)", "the stick's y is on pin 5, which cannot measure"),
        ("STICK = (34, 34)", "pin 34 is used for both the stick's x and the stick's y"),
    ],
)
def test_a_mistake_on_an_esp32_is_named(tmp_path, lines, message):
    with pytest.raises(CommandError, match=message):
        boards.load(changed(tmp_path, lines, "esp32-devkit"))


@pytest.mark.parametrize(("lines", "pin"), [("", 0), ("BUZZER = 22", 22), ("BACKLIGHT = 1", 4)])
def test_fitting_a_buzzer(tmp_path, lines, pin):
    board = boards.load(changed(tmp_path, lines))
    boards.fit_buzzer(board)
    assert pin == board.BUZZER
