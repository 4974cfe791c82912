"""The real build on an emulated Pico, in Chinese: how fast it answers in each game."""

import argparse
import random
from pathlib import Path

from tetrapad import bots, games
from tetrapad.game import Game
from tetrapad.solver import Solver, position_of
from tetrapad_console.session import pack
from tetrapad_tools import boards
from tetrapad_tools.device import build
from tetrapad_tools.device.emulator import Emulator
from tetrapad_tools.device.stored import stored

PRESSES = 20
QUICK = ("crisis", "a2-1.2")
HOLD_MS = 22  # just past the debounce
STOP_PIN = 4  # which the board does not use

HELPERS = """
import gc, time
from tetrapad_console.console import without_heap
from machine import Pin
going = Pin(4, Pin.IN, Pin.PULL_UP)
def run_on():
    while going():
        console.tick()
        time.sleep_ms(1)
def set_up(game_id):
    console.saves.storage.remove(console.profile.game_file)
    for name in console.saves.storage.names("unfinished-"):
        console.saves.storage.remove(name)
    console.navigator.home()
    console.tick()
    console.navigator.push("set_up", game_id)
    console.tick()
    # As if two people had played it before, so that Start leads straight to the board.
    console.screen.chosen.update(Levels="0 0 0 0 0", FirstSeat="player.1")
    console.screen.remembered = console.screen.chosen
def position(game):
    console.navigator.start("play", game)
    console.tick()
    for _ in range(3):  # by the last, its glyphs are all in memory
        console.screen.show()
        start = time.ticks_us()
        without_heap(console.screen.paint, console.canvas)
        console.hardware.panel.window(0, 0, 1, 1)  # waits for the last pixel
    print(time.ticks_diff(time.ticks_us(), start))
def steer():
    # What the clock and the key hints redraw of their own accord is no answer to a key.
    console.screen.tick = lambda ms: None
    gc.collect()
    before = gc.mem_alloc()
    run_on()
    print(gc.mem_alloc() - before)
    del console.screen.tick
"""

PEER = """
import machine, time, st7789py
from machine import Pin, SPI
machine.freq(machine.freq(), machine.freq())
spi = SPI(1, 62_500_000, sck=Pin(10), mosi=Pin(11), miso=None)
panel = st7789py.ST7789(spi, 240, 240, reset=Pin(12, Pin.OUT), cs=Pin(9, Pin.OUT), dc=Pin(8, Pin.OUT))
for cells in (8, 144):
    start = time.ticks_us()
    for cell in range(cells):
        panel.fill_rect(cell % 12 * 16, cell // 12 * 16, 16, 16, cell)
    print(time.ticks_diff(time.ticks_us(), start) / 1000)
"""


def half_played(game_id: str) -> Game:
    """A position from the middle of a game, in which a piece is to be placed."""
    game = games.deal(game_id, 1)
    if game.seats == 1:
        filling = Solver(position_of(game)).answer().moves
        for move in filling[: min(len(filling) // 2, 18)]:
            game.play(move)
        return game
    halfway = 18 if game.seats > 2 or game.homes else 8
    while len(game.moves) < halfway or not game.can_place():
        game.play(bots.best(game, len(game.moves), 2))
    return game


def run(args: argparse.Namespace) -> None:
    if not args.uf2:
        print("Skipped: this needs the Pico's firmware, through --uf2 or MICROPYTHON_UF2.")
        return
    files = (build.plain if args.plain else build.compiled)(boards.DEFAULT, "armv6m")
    files |= {"saves/settings.json": stored('{"version": 1, "language": "zh_tw"}')}
    rig = Emulator(args.uf2, files=files)
    rig.boot()
    print(f"Power on to the home screen: {rig.last_pixel:.0f} ms\n")
    rig.exec(HELPERS)
    print("| game | entering | whole screen | key, 95th | allocated |")
    print("|---|--:|--:|--:|--:|")
    every: list[float] = []
    for game_id in args.game or (QUICK if args.quick else [entry.id for entry in games.catalogue()]):
        every += _measure(rig, game_id)
    print(
        f"\n{len(every)} keys: {_percentile(every, 50):.1f} ms at the median, {_percentile(every, 95):.1f} at the 95th."
    )
    if args.peer:
        print(_peer(args.uf2, args.peer))
    else:
        print("No peer: give the path of st7789py.py with --peer.")


def _measure(rig: Emulator, game_id: str) -> list[float]:
    rig.exec(f"set_up({game_id!r})")
    rig.start("run_on()")
    rig.tap("a")
    entering = rig.last_pixel
    _stop(rig)

    game = half_played(game_id)
    whole = int(rig.exec(f"position({pack(game)!r})")) / 1000
    rig.start("run_on()")
    rig.tap("a")
    _stop(rig)

    rig.start("steer()")
    rig.settle(5)
    chance, times = random.Random(game_id), []
    for _ in range(PRESSES):
        rig.tap(chance.choice(["left", "right", "up", "down", "b"]), HOLD_MS, quiet_ms=HOLD_MS / 2)
        times += [rig.last_pixel] if rig.last_pixel else []  # at the frame, or turning an O, nothing changes
    allocated = int(_stop(rig))

    cells = [f"`{game_id}`", f"{entering:.0f} ms", *(f"{ms:.1f} ms" for ms in (whole, _percentile(times, 95)))]
    cells.append(f"{allocated} B")
    print("|", " | ".join(cells), "|", flush=True)
    return times


def _stop(rig: Emulator) -> str:
    rig.mcu.gpio[STOP_PIN].set_input_value(False)
    output = rig.finish()
    rig.mcu.gpio[STOP_PIN].release_input()
    return output


def _percentile(times: list[float], percent: int) -> float:
    return sorted(times)[(len(times) * percent - 1) // 100]


def _peer(uf2: Path, source: Path) -> str:
    rig = Emulator(uf2, files={"st7789py.mpy": build.compile_file(source.name, source.read_bytes(), "-march=armv6m")})
    few, board = rig.exec(PEER).split()
    return f"st7789py in the same rig: {float(few):.1f} ms for 8 plain cells, and {float(board):.1f} ms for 144."
