"""A Raspberry Pi Pico, wired by hand to a 2-inch panel, six buttons and a buzzer."""

CHIP = "rp2040"
MODULE = "pico"

WIDTH = 320
HEIGHT = 240
MADCTL = 0x70
OFFSET = (0, 0)
INVERT = True

SPI_ID = 1
SPI_MODE = 0
SPI_HZ = 20_833_334  # a sixth of the chip's clock, rounded up: jumper wires fail above about 30 MHz
SCK = 10
MOSI = 11
CS = 9
DC = 8
RST = 12
BACKLIGHT = 13

KEYS = {"up": 2, "down": 18, "left": 16, "right": 20, "a": 15, "b": 17}
STICK = None
BUZZER = 22  # not 12, 13 or 28, which share the backlight's PWM slice
BATTERY = None
LINK = (0, 0, 1)
