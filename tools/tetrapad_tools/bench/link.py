"""Two emulated Picos with their UARTs joined play a game and a race by their keys: how soon does a move show?"""

import argparse
import itertools
from collections import deque
from collections.abc import Callable
from pathlib import Path

from tetrapad import games, records
from tetrapad import moves as mv
from tetrapad.game import Game
from tetrapad.solver import Solver, position_of
from tetrapad_console.link import race
from tetrapad_console.screens.play import mode
from tetrapad_console.session import Session, pack
from tetrapad_tools import boards
from tetrapad_tools.device import build
from tetrapad_tools.device.emulator import Emulator
from tetrapad_tools.device.stored import stored
from tetrapad_tools.sim import Simulator

STEP_MS = 1
TAP_MS = 25
BYTE_MS = 10_000 / 115_200  # ten bits
SHORT_GAME = "house", {"Players": "2", "House": "v1 end=3-rounds"}
SAVE = "saves/current.4rdp"
# Goes in main.py. It prints when a save or a landing begins and ends, and the heap on request.
WATCH = b"""
import gc
def watch(console, tick=console.tick, keep=console.profile.keep_game):
    def keep_game(*args):
        print("<save")
        kept = keep(*args)
        print("save>")
        return kept
    console.profile.keep_game = keep_game
    was = [0, 0, 0]
    def watched():
        tick()
        screen = console.screen
        state = getattr(screen, "guard", 0) <= 0 and getattr(screen, "mode", None) and screen.state + 1
        count = len(screen.game.moves) if state else was[2]
        if screen.route != was[0] or state != was[1] or count != was[2]:
            if state == %d and was[1] == %d:
                gc.collect()
                print("live", gc.mem_alloc())
            was[:] = screen.route, state, count
            print("at", screen.route, (state or 0) - 1, count)
    console.tick = watched
watch(console)
console.run()
""" % (mode.THINK + 1, mode.MOVE + 1)


class End:
    """An emulated Pico, and what it has printed, with the times."""

    def __init__(self, uf2: Path, game: Game | None) -> None:
        files = build.for_board(boards.DEFAULT)
        files[build.MAIN] = files[build.MAIN].replace(b"console.run()", WATCH)
        files["saves/settings.json"] = stored('{"version": 1, "language": "zh_tw"}')
        if game:
            files[SAVE] = stored(Session(game).record())
        self.rig = Emulator(uf2, files=files)
        self.uart = self.rig.mcu.uart[self.rig.board.LINK[0]]
        self.sent: deque[tuple[float, int]] = deque()  # each byte, and when it will have crossed the wire
        self.uart.on_byte = self._send
        self.lines: list[tuple[float, list[str]]] = []
        self.at = ("", -1, 0)  # the route, the mode and how many moves are on show
        self._read = 0

    def _send(self, byte: int) -> None:
        self.sent.append((max(self.rig.now, self.sent[-1][0] if self.sent else 0) + BYTE_MS, byte))

    def step(self, far: "End") -> None:
        while far.sent and far.sent[0][0] <= self.rig.now:
            byte = far.sent.popleft()[1]
            if self.uart.enabled:
                self.uart.feed_byte(byte)
        self.rig.run(STEP_MS)
        received = self.rig.usb.received
        while (end := received.find(b"\n", self._read)) >= 0:
            words, self._read = received[self._read : end].decode().split(), end + 1
            self.lines.append((self.rig.now, words))
            if words[:1] == ["at"]:
                self.at = words[1], int(words[2]), int(words[3])

    def saving_ms(self, since: float) -> float:
        signs = {"<save": -1, "save>": 1}
        return sum(signs.get(words[0], 0) * when for when, words in self.lines if words and when >= since)

    def filed(self, prefix: str) -> str:
        return next(data.decode() for path, data in self.rig.files().items() if path.startswith(prefix))


class Pair:
    def __init__(self, uf2: Path, game: Game, route: str) -> None:
        """The host continues a game that has not begun, which invites the guest."""
        self.ends = host, guest = End(uf2, game), End(uf2, None)
        self.until(lambda: host.at[0] == guest.at[0] == "home")
        self.tap(host, "a")
        self.until(lambda: guest.at[0] == "invited")
        self.tap(guest, "a")
        self.until(lambda: host.at[0] == guest.at[0] == route)

    def until(self, done: Callable[[], bool], limit_ms: int = 15_000) -> None:
        for _ in range(limit_ms // STEP_MS):
            if done():
                return
            for end, far in (self.ends, self.ends[::-1]):
                end.step(far)
        raise TimeoutError("\n".join(end.rig.serial[-600:] for end in self.ends))

    def run(self, ms: float) -> None:
        stop = self.ends[0].rig.now + ms
        self.until(lambda: self.ends[0].rig.now >= stop)

    def tap(self, end: End, keys: str) -> None:
        for key in keys.split():
            end.rig.press(key)
            self.run(TAP_MS)
            end.rig.release(key)
            self.run(TAP_MS)


def _play_game(uf2: Path, game_id: str, tags: dict[str, str]) -> None:
    """Each player takes the first piece, goes to its next spot and puts it down."""
    pair = Pair(uf2, games.deal(game_id, 1, tags | {"Levels": "0 link", "Link": "1", "Unranked": "link"}), "linked")
    whole, bare = [], []
    for count in itertools.count():
        pair.until(lambda: any(end.at[1] in (mode.PICK, mode.OVER) for end in pair.ends))
        if any(end.at[1] == mode.OVER for end in pair.ends):
            break
        mover, other = pair.ends if pair.ends[0].at[1] == mode.PICK else pair.ends[::-1]
        pair.tap(mover, "x x")
        pair.until(lambda: mover.at[1] in (mode.PLACE, mode.NEXT_SPOT))  # noqa: B023 - it is called at once
        start = mover.rig.now
        mover.rig.press("a")
        pair.until(lambda: other.at[2] > count)  # noqa: B023
        mover.rig.release("a")
        took = other.rig.now - start
        pair.until(lambda: mover.at[1] != mode.MOVE)  # noqa: B023
        if mover.saving_ms(start):  # the last move files the game instead
            whole.append(took)
            bare.append(took - mover.saving_ms(start))
    over = any(end.at[1] == mode.OVER for end in pair.ends)
    pair.until(lambda: all(end.at[1] != mode.MOVE for end in pair.ends))
    ours, theirs = (records.read(end.filed("saves/game-" if over else SAVE)) for end in pair.ends)
    live = max(int(words[1]) for end in pair.ends for _, words in end.lines if words[:1] == ["live"])
    print(f"{game_id}: {len(ours.moves)} moves, over: {ours.over}, records agree: {ours.moves == theirs.moves}.")
    print(f"The most live between moves: {live / 1024:.0f} KB.\n")
    print("| from the key to the other screen | median | 95th | most |\n|---|--:|--:|--:|")
    for name, times in (("saves apart", sorted(bare)), ("with the mover's save", sorted(whole))):
        cells = [f"{times[(len(times) * percent - 1) // 100]:.0f} ms" for percent in (50, 95, 100)]
        print("|", name, "|", " | ".join(cells), "|", flush=True)


def _keys_to_fill(game: Game) -> list[list[str]]:
    """The keys for each piece, found on a simulator."""
    sim = Simulator()
    every: list[list[str]] = []
    sim.console.navigator.start("play", pack(game))
    sim.settle()
    screen = sim.console.screen

    def press(key: str) -> None:
        every[-1].append(key)
        sim.press(key)

    for move in Solver(position_of(game)).answer().moves:
        every.append([])
        while screen.kind != mv.kind_of(move):
            press("right")
        press("a")
        while mv.shape_of(screen.mode.move) != mv.shape_of(move):
            press("b")
        while across := mv.x_of(move) - mv.x_of(screen.mode.move):
            press("right" if across > 0 else "left")
        while upwards := mv.y_of(move) - mv.y_of(screen.mode.move):
            press("up" if upwards > 0 else "down")
        press("a")
    return every


def _race(uf2: Path) -> None:
    """The guest wins two rounds."""
    tags = {"Race": "3", "Seed": "1", "Difficulty": "easy", "Levels": "0 link", "Link": "1"}
    pair = Pair(uf2, race.deal(tags), "scoreboard")
    host, guest = pair.ends
    for rounds in ("", "2"):
        pair.until(lambda: host.at[0] == guest.at[0] == "race")
        starts = [max(when for when, words in end.lines if words[:2] == ["at", "race"]) for end in pair.ends]
        print(f"\nA round of the race began {abs(starts[0] - starts[1]):.0f} ms apart.", flush=True)
        for keys in _keys_to_fill(race.deal(tags | {"Rounds": rounds})):
            pair.until(lambda: guest.at[1] == mode.PICK)
            pair.tap(guest, " ".join(keys))
            pair.run(100)
        pair.until(lambda: host.at[0] == "scoreboard" and guest.at[1] == mode.OVER)
        pair.run(700)
        pair.tap(guest, "a")
        pair.until(lambda: guest.at[0] == "scoreboard")
        pair.run(800)
        for end in pair.ends:
            pair.tap(end, "b" if rounds else "a")
    print("Its rounds went to players", *(records.read(end.filed("saves/game-")).tags["Rounds"] for end in pair.ends))


def run(args: argparse.Namespace) -> None:
    if not args.uf2:
        print("Skipped: this needs the Pico's firmware, through --uf2 or MICROPYTHON_UF2.")
        return
    _play_game(args.uf2, *(SHORT_GAME if args.quick else ("edges", {})))
    _race(args.uf2)
