"""A Raspberry Pi Pico with Waveshare's Pico-LCD-1.14, in the revision that has a joystick."""

CHIP = "rp2040"
MODULE = "pico"

WIDTH = 240
HEIGHT = 135
MADCTL = 0x70
OFFSET = (40, 53)
INVERT = True

SPI_ID = 1
SPI_MODE = 0
SPI_HZ = 8_928_572  # a 14th of the chip's clock, rounded up: Waveshare's own example asks for 10 MHz
SCK = 10
MOSI = 11
CS = 9
DC = 8
RST = 12
BACKLIGHT = 13

KEYS = {"up": 2, "down": 18, "left": 16, "right": 20, "press": 3, "a": 15, "b": 17}
STICK = None
BUZZER = None
BATTERY = None
LINK = (0, 0, 1)
