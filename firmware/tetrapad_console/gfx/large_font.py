"""The font of titles and menus. It has a module of its own so that a game, which has neither, does not hold it."""

from tetrapad_console.gfx.font import BODY, Font

try:
    LARGE = Font("large", 28)
except MemoryError:  # it takes 4 KB in one piece, which a long game may not have left. A menu can do without
    LARGE = BODY
