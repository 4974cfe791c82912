"""Level 5 on the emulated Pico: how long it takes over a move, its longest slice, and its memory."""

import argparse
import random
from pathlib import Path

from tqdm import tqdm

from tetrapad import bots, games
from tetrapad.game import Game

CASES = (
    ("crisis", "2"),
    ("crisis", "5"),
    ("a2-1.2", ""),
    ("a2-1.1", ""),
    ("a2-1.0", ""),
    ("duel", ""),
    ("teams", ""),
    ("edges", "2"),
    ("corners", "5"),
    ("coop", "2"),
)
SEED = 1

# It prints a line a position. A strategy's code is loaded by a move at level 3, which is timed apart.
ON_THE_CHIP = """
import gc, time
from tetrapad import games

def think(game, level):
    from tetrapad import bots
    total = longest = heap = count = 0
    thoughts, move = bots.think(game, {seed}, level), None
    while move is None:
        start = time.ticks_us()
        move = next(thoughts)
        taken = time.ticks_diff(time.ticks_us(), start)
        total, longest, count = total + taken, max(longest, taken), count + 1
        if count % 128 == 40:
            gc.collect()
            heap = max(heap, gc.mem_alloc())
    return move, total, longest, heap

def measure(tags, moves, counts):
    game = games.start(tags)
    game.edited = False  # so that the sample games are not timed
    loaded = 0
    for count in counts:
        for move in moves[len(game.moves) : count]:
            game.apply(move)
        gc.collect()
        before = gc.mem_alloc()
        loading = 0 if loaded else think(game, 3)[2]
        move, total, longest, heap = think(game, 5)
        print(move, total, longest, max(heap - before, 0) + loaded, loading)
        gc.collect()
        loaded += gc.mem_alloc() - before

measure({tags}, {moves}, {counts})
"""


def sample(game_id: str, players: str, size: int) -> tuple[Game, list[int]]:
    """A game between level 3s, and the numbers of some of its moves, drawn by lot."""
    game = games.deal(game_id, SEED, {"Players": players} if players else {})
    while not game.over:
        game.play(bots.best(game, len(game.moves), 3))
    return game, sorted(random.Random(SEED).sample(range(len(game.moves)), min(size, len(game.moves))))


def script_for(game: Game, counts: list[int]) -> str:
    return ON_THE_CHIP.format(seed=SEED, tags=dict(game.tags.values), moves=game.moves, counts=counts)


def row_for(game: Game, counts: list[int], output: str) -> str:
    moves, totals, slices, heaps, loading = zip(*(map(int, line.split()) for line in output.splitlines()), strict=True)
    for count, move in zip(counts, moves, strict=True):
        position = game.copy()
        position.undo(len(game.moves) - count)
        if move != bots.best(position, SEED, bots.LEVELS):
            raise RuntimeError(f"after {count} moves of {game.id}, the Pico and the host chose differently")
    times = sorted(totals)
    figures = [f"{times[(len(times) * percent - 1) // 100] / 1e6:.2f} s" for percent in (50, 95)]
    figures += [f"{max(slices) / 1000:.0f} ms", f"{max(loading) / 1000:.0f} ms", f"{max(heaps) / 1024:.1f} KB"]
    return f"| `{game.id}`, {game.players} players | {len(times)} | {' | '.join(figures)} |"


def run(args: argparse.Namespace) -> None:
    if not args.uf2:
        print("This needs the Pico's firmware: give --uf2, or set MICROPYTHON_UF2.")
        return
    print("| level 5 | moves | median | 95th percentile | longest slice | loading | most heap |")
    print("|---|---|---|---|---|---|---|")
    for game_id, players in tqdm(CASES, "bots on the Pico", leave=False, disable=None):
        game, counts = sample(game_id, players, 2 if args.quick else 20)
        tqdm.write(row_for(game, counts, on_the_pico(args.uf2, script_for(game, counts))))


def on_the_pico(uf2: Path, script: str) -> str:
    from tetrapad_tools.device import build
    from tetrapad_tools.device.pico import Pico

    files = build.for_board("pico-lcd-1.3")
    del files[build.MAIN]
    return Pico(uf2, files).exec(script, limit_ms=120_000)
