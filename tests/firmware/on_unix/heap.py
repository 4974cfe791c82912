"""What the compiled console allocates: `heap.py BUILD SAVES LANGUAGE steering|visits`."""

import gc
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad import games
from tetrapad_console.screens import starting

console = chip.power_on(sys.argv[2])
console.screen.choose(sys.argv[3])
chip.wait(console, 1000)
IDS = [entry.id for entry in games.catalogue()]
WALK = ("left",) * 7 + ("up",) * 7 + ("b", "right") * 12 + ("down", "left", "b") * 12 + ("up", "right") * 6


def settle():
    chip.wait(console, 60)
    while console.busy:
        chip.wait(console, 30)


def enter(game_id, presses):
    console.saves.drop_game()
    starting.new_game(console, game_id, {"Levels": "0 2 2 2 2", "TurnClock": "60"})
    for _ in range(presses):
        settle()
        chip.press(console, "a")
    settle()


def allocated(keys):
    gc.collect()
    before = gc.mem_alloc()
    console.screen.show()  # so that every widget is drawn
    for key in keys:
        chip.press(console, key)
    chip.wait(console, 5000)
    return gc.mem_alloc() - before


def steering():
    # Without DMA each new length of strip needs a view of the buffer, which is then kept. A Pico has DMA.
    console.hardware.panel.send = lambda strip, count: None
    for game_id in IDS:
        enter(game_id, 0 if game_id == "puzzle" else 2 if game_id == "blind" else 11)
        while "Ghost" not in console.screen.mode.__class__.__name__:
            chip.press(console, "a")
            settle()
        print(game_id, allocated(WALK))


def visits():
    for _ in range(10):
        for game_id in IDS:
            enter(game_id, 4)
            console.go()
        chip.wait(console, 60)
        gc.collect()
        print(gc.mem_alloc())


globals()[sys.argv[4]]()
