"""Seeded key events and idle spells, across the wrap of the clock: `soak.py BUILD SAVES DONE EVENTS CLOCK`.

A soft reset ends the process, as the Unix port has no other. So its last line gives the events done and the clock,
to start the next with, and the routes that it met. The console runs its own main loop, as on a chip.
"""

import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad.chance import Chance

KEYS = ("a", "a", "a", "a", "b", "b", "up", "down", "down", "left", "right", "x", "y")
done, events, chip.Clock.now = map(int, sys.argv[3:])


def pauses():
    """Works the keys, and yields how many milliseconds pass before each tick."""
    global done  # noqa: PLW0603
    while done < events:
        done += 1
        pin = chip.Pin.by_number[console.hardware.board.KEYS[KEYS[chance.below(len(KEYS))]]]
        pin.drive(0)
        yield from (30,) * (1 if chance.below(12) else 16)
        pin.drive(1)
        yield 30
        if not chance.below(1500):
            for _ in range((80, 400, 2800)[chance.below(3)]):
                yield 250
        if not chance.below(700):
            # Random keys seldom find their way out of a long game, and never into the owner's menu.
            console.set_kiosk(not chance.below(4))
            console.navigator.home()
    sys.exit()


def before_a_tick():
    if console.fault:
        sys.exit(1)  # the console has printed the traceback
    seen.add(console.screen.route)
    chip.Clock.sleep_ms(next(script))
    hardware_tick()


chance, seen = Chance(7 + done), set()
console = chip.power_on(sys.argv[2])
console.hardware.seed = lambda: chance.below(1_000_000_000)
script, hardware_tick = pauses(), console.hardware.tick
console.hardware.tick = before_a_tick
try:
    console.run()
finally:
    print(done, chip.Clock.now, *seen)
