"""The one limit on what the console keeps: the room left on its disk. Nothing is removed unless the owner agrees.

Each level is in kilobytes free, and `Storage.free` gives the present one.
"""

LOW = 144  # from here the owner is told
FULL = 80  # the owner must make room before another game or picture is kept. Scores still are
RESERVED = 40  # for the game in progress, and for flashing a larger version. No other file is begun
