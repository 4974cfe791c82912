"""An ESP32 DevKit, wired by hand to a 1.3-inch panel without CS, a KY-023 stick, two buttons and a buzzer."""

CHIP = "esp32"
MODULE = None

WIDTH = 240
HEIGHT = 240
MADCTL = 0x00
OFFSET = (0, 0)
INVERT = True

SPI_ID = 2
SPI_MODE = 3  # a module without CS stays blank in mode 0
SPI_HZ = 26_666_667  # a third of the 80 MHz bus clock: jumper wires fail above about 30 MHz
SCK = 18
MOSI = 23
CS = None
DC = 21
RST = 22
BACKLIGHT = 25

KEYS = {"press": 32, "a": 33, "b": 19}
STICK = (34, 35)  # x and y; power the stick from 3.3 V, whatever its label says
BUZZER = 26
BATTERY = None
LINK = (2, 17, 16)
