"""Pimoroni's PicoSystem, running the stock Pico build of MicroPython."""

CHIP = "rp2040"
MODULE = None

WIDTH = 240
HEIGHT = 240
MADCTL = 0x04
OFFSET = (0, 0)
INVERT = True

SPI_ID = 0
SPI_MODE = 0
SPI_HZ = 62_500_000
SCK = 6
MOSI = 7
CS = 5
DC = 9
RST = 4
BACKLIGHT = 12

KEYS = {"up": 23, "down": 20, "left": 22, "right": 21, "a": 18, "b": 19, "x": 17, "y": 16}
STICK = None
BUZZER = 11
BATTERY = (26, 3)
LINK = None
