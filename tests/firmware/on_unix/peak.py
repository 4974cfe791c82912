"""The most that is live in a whole game, in Chinese: `peak.py BUILD SAVES [GAME LEVEL PLAYERS]`.

With a game, it goes through the set-up, and the restart ends the process. Without, it plays on from there. It is short,
because its own names count towards the size of MicroPython's table of interned strings.
"""

import gc
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip

gc.collect()
first, most = gc.mem_alloc(), 0
console = chip.power_on(sys.argv[2])
if sys.argv[3:]:
    console.saves.change("language", "zh_tw")
    console.use_own_settings()
    console.saves.write_json("owner.json", {"version": 1, "met": sys.argv[3:4]})
    console.navigator.start("set_up", sys.argv[3])
    chip.wait(console, 60)
    console.screen.chosen.update(Levels="0" + (" " + sys.argv[4]) * 4, Players=sys.argv[5], FirstSeat="player.1")
    console.navigator.may_restart = console.navigator.must_restart = True
    chip.press(console, "a")
    sys.exit("it did not restart")
while not console.screen.game.over:
    chip.press(console, "a")
    while console.busy:
        chip.wait(console, 30)
        gc.collect()
        most = max(most, gc.mem_alloc())
print(most - first, *[name for name in sys.modules if name.endswith("_viper")])
