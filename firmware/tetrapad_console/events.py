"""Key events. An event is a key's number, alone for a press, or with one of the two flags."""

NONE = 0
UP = 1
DOWN = 2
LEFT = 3
RIGHT = 4
PRESS = 5
A = 6
B = 7
X = 8
Y = 9

KEY = 0x0F  # mask for the key's number
REPEAT = 0x10  # a direction is still down: sent again and again
HELD = 0x20  # a button is still down: sent once

NAMES = ("", "up", "down", "left", "right", "press", "a", "b", "x", "y")
_ACROSS = (0, 0, 0, -1, 1, 0, 0, 0, 0, 0)  # by key
_UPWARDS = (0, 1, -1, 0, 0, 0, 0, 0, 0, 0)


def across(event: int) -> int:
    """-1 for left, 1 for right, and otherwise 0."""
    return _ACROSS[event & KEY]


def upwards(event: int) -> int:
    return _UPWARDS[event & KEY]
