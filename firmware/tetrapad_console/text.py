"""Looks up the words on the screen.

The console's own text has keys, which `lang/en.py` turns into English. Games speak English themselves, so that a
new game is one file; their phrases are their own keys.
"""

from tetrapad_console.lang.en import TEXT


def say(key: str) -> str:
    return TEXT.get(key, key)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


for _name in ("solver", "invent"):
    try:
        TEXT.update(__import__("tetrapad_console.lang.draft_" + _name, None, None, ["TEXT"]).TEXT)
    except ImportError:
        pass
