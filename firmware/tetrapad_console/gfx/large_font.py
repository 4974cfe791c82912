"""The font of titles and menus. It has a module of its own so that a game, which has neither, does not hold it."""

import gc

from tetrapad_console.gfx.font import BODY, Font

_ROOM = 30 * 1024  # this font takes 7 KB, 4 of them in one piece, and the menu that wants it has yet to load

LARGE = BODY  # over a game on a small chip, a menu does without
if not hasattr(gc, "mem_free") or gc.mem_free() > _ROOM:
    LARGE = Font("large", 28)
