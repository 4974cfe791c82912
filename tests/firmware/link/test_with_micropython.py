"""The compiled console on real MicroPython, on a cable to a simulator."""

import random
import subprocess
from pathlib import Path

import pytest

from key_player import KeyPlayer
from linked_players import Pair, apart_from_levels, finished
from tetrapad import games
from tetrapad_console.hal.storage import Storage
from tetrapad_console.link import race

ROOT = Path(__file__).parents[3]


class FarEnd:
    """It runs for a step each time that the simulator does."""

    def __init__(self, process, sim):
        self.process, self.sim, self.route, self.sent = process, sim, "", bytearray()
        sim.mcu.on_uart = self.sent.extend
        tick = sim.tick
        sim.tick = lambda: (tick(), self.press("-"))

    def press(self, key):
        print(key, self.sent.hex(), file=self.process.stdin, flush=True)
        self.sent.clear()
        self.route, *said = self.process.stdout.readline().split()
        assert self.route != "Traceback", self.process.communicate()[0]
        self.sim.mcu.hear(bytes.fromhex("".join(said)))

    def until(self, done, key="-"):
        for _ in range(500):
            if done():
                return
            self.press("-" if self.route == "result" else key)
            self.sim.run(50)
        raise AssertionError(f"stuck at {self.route}")


@pytest.mark.slow
def test_a_game_and_then_a_race(micropython_command, unix_build, tmp_path):
    words = [*micropython_command, "-X", "heapsize=1M", "tests/firmware/on_unix/far_end.py", unix_build, tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(words, cwd=ROOT, text=True, **pipes) as process:
        player, chance = KeyPlayer(), random.Random(1)
        far = FarEnd(process, player.sim)
        player.play(games.deal("house", 1, {"Levels": "0 link", "Title": "我的"}))
        far.until(lambda: far.route == "invited")
        far.until(lambda: far.route == player.route == "linked", "a")
        while not player.game.over:
            player.make(chance.choice(list(player.game.legal())))
            far.until(lambda: player.where in ("PickPiece", "Finished"), "a")
        far.until(lambda: far.route == "result", "a")
        far.press("up")
        far.press("a")

        player.play(race.deal({"Race": "3", "Seed": "1", "Levels": "0 link"}))
        far.until(lambda: far.route == "invited")
        for _ in range(2):
            far.until(lambda: far.route == player.route == "race", "a")
            Pair.fill(player)
            player.press("a wait:700 a")
        far.until(lambda: far.route == "scoreboard")
    theirs = Storage(str(tmp_path))
    game, last_round = [theirs.load(name).decode() for name in theirs.names("game-")]
    assert sorted(apart_from_levels(game)) == sorted(apart_from_levels(finished(player)[0]))
    assert '[Rounds "1 1"]' in last_round
