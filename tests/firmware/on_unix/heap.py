"""What the compiled console holds and allocates: `heap.py BUILD SAVES LANGUAGE JOB ARGS`."""

import gc
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip

WALK = ("left",) * 7 + ("up",) * 7 + ("b", "right") * 12 + ("down", "left", "b") * 12 + ("up", "right") * 6


def live():
    gc.collect()
    return gc.mem_alloc()


def moves():
    """From a file, since MicroPython interns each argument."""
    with open(sys.argv[2] + "/moves") as file:
        return [int(move) for move in file.read().split()]


def settle():
    chip.wait(console, 60)
    while console.busy:
        chip.wait(console, 30)


def enter(game_id, presses):
    from tetrapad_console import starting

    starting.new_game(console, starting.entry_for(game_id), {"Levels": "0 2 2 2 2", "TurnClock": "60"})
    del starting
    for _ in range(presses):
        settle()
        chip.press(console, "a")
    settle()


def allocated(keys):
    before = live()
    for widget in console.screen.widgets:
        widget.touch_all()
    for key in keys:
        chip.press(console, key)
    chip.wait(console, 5000)
    return gc.mem_alloc() - before


def steering(*ids):
    # Without DMA each new length of strip needs a view of the buffer, which is then kept. A Pico has DMA.
    console.hardware.panel.send = lambda strip, count: None
    for game_id in ids:
        enter(game_id, 0 if game_id == "puzzle" else 2 if game_id == "blind" else 11)
        while "Place" not in console.screen.mode.__class__.__name__:
            chip.press(console, "a")
            settle()
        allocated(WALK * 2)  # a message is looked up when it is first met, and the first walk starts elsewhere
        print(game_id, allocated(WALK))


def visits(*ids):
    for _ in range(10):
        for game_id in ids:
            enter(game_id, 4)
            console.navigator.home()
            settle()
        print(live())


def coach(game_id):
    """Prints the most that was live while the coach went over a game, and then showed its two moves."""
    tags = [("Game", game_id), ("Levels", "0 0 0 0"), ("Players", "2"), ("Cards", "1 2 3 4 5")]
    console.navigator.push("coach", (tags, moves()))
    most = 0
    while console.screen.route != "comparison":
        chip.wait(console, 30) if console.busy or not most else chip.press(console, "a")
        most = max(most, live())
    print(most - harness)


def rows_shown():
    """In a function of its own, or a stale word in the caller's frame would keep the screen alive."""
    return console.screen.code.shown


def share(piles):
    """From a result to its QR code and back. Prints the most that was live, and the code's size."""
    console.saves.write_json("address.json", {"version": 2, "address": "https://example.org/" + "x" * 150})
    console.navigator.start("result", ([("Game", "a2-1.2"), ("Piles", piles)], moves()))
    settle()
    most = live()
    for key in ("up", "up", "a"):
        chip.press(console, key)
    while console.busy:
        console.tick()
        most = max(most, live())
    size = rows_shown()
    chip.press(console, "b")
    settle()
    print(max(most, live()) - harness, size, console.screen.route)


def set_out(number):
    """From the journey's map to a puzzle. A restart ends the process, and the next goes on with `journey`."""
    console.saves.write_json("journey.json", {"version": 1, "stars": "3" * (int(number) - 1)})
    console.navigator.start("journey")
    settle()
    console.navigator.may_restart = console.navigator.must_restart = True
    for _ in range(2):
        chip.press(console, "a")
        chip.wait(console, 300)


def journey(hint):
    """Through a puzzle by hints, to the screen after its stars. Prints the most that was live, and the routes."""
    most, routes = 0, []
    for _ in range(200):
        if "solved" in routes[:-1]:
            break
        settle()
        screen = console.screen
        if screen.route not in routes[-1:]:
            routes.append(screen.route)
        if screen.route == "play" and not screen.game.over:
            screen.follow((int(hint), 0))
            settle()
        del screen
        most = max(most, live())
        chip.wait(console, 300)
        chip.press(console, "a")
    print(most - harness, *routes)


harness = live()
console = chip.power_on(sys.argv[2])
if console.screen.route == "welcome":
    console.screen.choose(sys.argv[3])
settle()
globals()[sys.argv[4]](*sys.argv[5:])
