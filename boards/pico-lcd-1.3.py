"""A Raspberry Pi Pico with Waveshare's Pico-LCD-1.3."""

CHIP = "rp2040"
MODULE = "pico"

WIDTH = 240
HEIGHT = 240
MADCTL = 0x70
OFFSET = (0, 0)
INVERT = True

SPI_ID = 1
SPI_MODE = 0
SPI_HZ = 62_500_000
SCK = 10
MOSI = 11
CS = 9
DC = 8
RST = 12
BACKLIGHT = 13

KEYS = {"up": 2, "down": 18, "left": 16, "right": 20, "press": 3, "a": 15, "b": 17, "x": 19, "y": 21}
STICK = None
BUZZER = None
BATTERY = None
LINK = (0, 0, 1)
