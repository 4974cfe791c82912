"""The font of titles and menus. It has a module of its own so that a game, which has neither, does not hold it."""

from tetrapad_console.gfx.font import Font

LARGE = Font("large", 28)
