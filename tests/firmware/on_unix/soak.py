"""Seeded key events and idle spells, across the wrap of the clock: `soak.py BUILD SAVES EVENTS`.

Ten times along the way it prints the live heap at the front screen, and the number and size of the saved files.
"""

import gc
import os
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad.chance import Chance

KEYS = ("a", "a", "a", "a", "b", "b", "up", "down", "down", "left", "right", "x", "y")
FOLDER, EVENTS = sys.argv[2], int(sys.argv[3])

chance = Chance(7)
chip.Clock.now = chip.LAST_TICK - 60_000
console = chip.power_on(FOLDER)
console.hardware.seed = lambda: chance.below(1_000_000_000)
seen = set()
for count in range(1, EVENTS + 1):
    chip.press(console, KEYS[chance.below(len(KEYS))], 30 if chance.below(12) else 480)
    seen.add(console.screen.__class__.__name__)
    if not chance.below(1500):
        chip.wait(console, (20_000, 100_000, 700_000)[chance.below(3)], step=250)
    if not chance.below(700):
        # Random keys seldom find their way out of a long game, and never into the owner's menu.
        console.set_kiosk(not chance.below(4))
        console.go()
    if count % (EVENTS // 10) == 0:
        console.set_kiosk(False)
        console.use_language("en")
        console.go()
        chip.wait(console, 90)
        gc.collect()
        live = gc.mem_alloc()
        sizes = [os.stat(FOLDER + "/" + name)[6] for name in os.listdir(FOLDER)]  # noqa: PTH116, PTH208
        print(count, live, len(sizes), sum(sizes), len(seen))
