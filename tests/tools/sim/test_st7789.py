import struct

import pytest

from tetrapad_tools.sim import st7789
from tetrapad_tools.sim.st7789 import CASET, COLMOD, DISPON, INVON, MADCTL, RAMWR, RAMWRC, RASET, SLPOUT, ST7789

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


def send(lcd, command, *parts):
    lcd.command(command)
    for part in parts:
        lcd.data(part)


def draw(lcd, left, top, right, bottom, *parts):
    send(lcd, CASET, struct.pack(">HH", left, right))
    send(lcd, RASET, struct.pack(">HH", top, bottom))
    send(lcd, RAMWR, *parts)


def pixels(lcd, *places):
    return [lcd.image().getpixel(place) for place in places]


@pytest.fixture
def lcd():
    lcd = ST7789(240, 240)
    for command in (SLPOUT, INVON, DISPON):
        lcd.command(command)
    send(lcd, COLMOD, b"\x55")
    draw(lcd, 0, 0, 239, 319, bytes(240 * 320 * 2))
    return lcd


def test_bytes_may_arrive_one_at_a_time(lcd):
    send(lcd, CASET, b"\0", b"\5", b"\0", b"\6")
    send(lcd, RAMWR, *(bytes([byte]) for byte in b"\xf8\x00\x07\xe0\x00\x1f"))
    assert pixels(lcd, (5, 0), (6, 0), (5, 1), (6, 1)) == [RED, GREEN, BLUE, BLACK]


def test_a_full_window_starts_again_and_ramwrc_carries_on(lcd):
    draw(lcd, 0, 0, 1, 0, b"\xf8\x00" * 2 + b"\x00\x1f")
    send(lcd, RAMWRC, b"\x07\xe0")
    assert pixels(lcd, (0, 0), (1, 0), (0, 1)) == [BLUE, GREEN, BLACK]


def test_pixels_beyond_the_memory_are_lost(lcd):
    draw(lcd, 239, 0, 241, 400, b"\xf8\x00" * 3 * 401)
    draw(lcd, 9, 9, 3, 3, b"\xf8\x00")
    assert sorted(lcd.image().getcolors()) == [(240, RED), (239 * 240, BLACK)]


@pytest.mark.parametrize(("colmod", "data"), [(b"\x03", b"\xf0\x00\x0f"), (b"\x66", b"\xfc\0\0\0\0\xfc")])
def test_other_colour_depths(lcd, colmod, data):
    send(lcd, COLMOD, colmod)
    draw(lcd, 0, 0, 1, 0, data)
    assert pixels(lcd, (0, 0), (1, 0)) == [RED, BLUE]


@pytest.mark.parametrize(
    ("madctl", "place", "colour"),
    [(0x40, (238, 100), RED), (0x80, (1, 219), RED), (0x20, (100, 1), RED), (0x60, (139, 1), RED), (8, (1, 100), BLUE)],
)
def test_madctl_moves_new_pixels_and_leaves_the_old(lcd, madctl, place, colour):
    draw(lcd, 7, 8, 7, 8, b"\x07\xe0")
    send(lcd, MADCTL, bytes([madctl]))
    draw(lcd, 1, 100, 1, 100, b"\xf8\x00")
    assert pixels(lcd, place, (7, 8)) == [colour, GREEN]


@pytest.mark.parametrize(
    ("command", "colour"),
    [(st7789.SLPIN, BLACK), (st7789.DISPOFF, BLACK), (st7789.SWRESET, BLACK), (st7789.INVOFF, (0, 255, 255))],
)
def test_commands_that_change_the_whole_picture(lcd, command, colour):
    draw(lcd, 0, 0, 0, 0, b"\xf8\x00")
    lcd.command(command)
    assert pixels(lcd, (0, 0)) == [colour]


def test_memory_that_was_never_drawn_shows_noise():
    lcd = ST7789(240, 240)
    send(lcd, SLPOUT)
    send(lcd, DISPON)
    assert lcd.image().getcolors(maxcolors=1000) is None
