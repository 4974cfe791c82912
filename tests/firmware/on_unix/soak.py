"""Seeded key events and idle spells, across the wrap of the clock: `soak.py BUILD SAVES EVENTS SEED`.

Ten times along the way it prints the live heap at the front screen, and the number and size of the saved files.
The console runs its own main loop, as on a chip: ticks from varying depths would leave stale pointers on the stack.
"""

import gc
import os
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad.chance import Chance

KEYS = ("a", "a", "a", "a", "b", "b", "up", "down", "down", "left", "right", "x", "y")
FOLDER, EVENTS = sys.argv[2], int(sys.argv[3])


def pauses():
    """Works the keys, and yields how many milliseconds pass before each tick."""
    seen = set()
    for count in range(1, EVENTS + 1):
        pin = chip.Pin.by_number[console.hardware.board.KEYS[KEYS[chance.below(len(KEYS))]]]
        pin.level = 0
        yield from (30,) * (1 if chance.below(12) else 16)
        pin.level = 1
        yield 30
        seen.add(console.screen.__class__.__name__)
        if not chance.below(1500):
            for _ in range((80, 400, 2800)[chance.below(3)]):
                yield 250
        if not chance.below(700):
            # Random keys seldom find their way out of a long game, and never into the owner's menu.
            console.set_kiosk(not chance.below(4))
            console.go()
        if count % (EVENTS // 10) == 0:
            console.set_kiosk(False)
            console.use_language("en")
            console.go()
            yield from (30, 30, 30)
            gc.collect()
            live = gc.mem_alloc()
            sizes = [os.stat(FOLDER + "/" + name)[6] for name in os.listdir(FOLDER)]  # noqa: PTH116, PTH208
            print(count, live, len(sizes), sum(sizes), len(seen))
    sys.exit()


def before_a_tick():
    if console.fault:
        sys.exit(1)  # the console has printed the traceback
    chip.Clock.sleep_ms(next(script))
    hardware_tick()


chance = Chance(int(sys.argv[4]))
chip.Clock.now = chip.LAST_TICK - 60_000
console = chip.power_on(FOLDER)
console.hardware.seed = lambda: chance.below(1_000_000_000)
script, hardware_tick = pauses(), console.hardware.tick
console.hardware.tick = before_a_tick
console.run()
