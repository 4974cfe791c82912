"""zero against the hand-made levels, its habits, and what a move costs it on the emulated Pico."""

import argparse
import importlib.util
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tetrapad import bots, games
from tetrapad.game import Game
from tetrapad.zero import player, weights
from tetrapad_tools.arena import zero
from tetrapad_tools.arena.players import Player
from tetrapad_tools.arena.rates import Rate
from tetrapad_tools.bench import _habits
from tetrapad_tools.bench.bots import on_the_pico

FIRST_DEAL = 1000  # clear of the deals that `tetrapad train` measures with
ON_THE_PICO: list[tuple[str, dict[str, str], int]] = [
    ("a2-1.2", {}, 2),
    ("a2-1.2", {}, 22),
    ("crisis", {}, 3),
    ("crisis", {"Players": "5"}, 17),
]

# Loading the code is timed apart.
SCRIPT = """
import gc, time
from tetrapad import bots, games
game = games.start({tags})
game.edited = False  # so that the sample games are not timed
for move in {moves}:
    game.apply(move)
gc.collect()
before, start = gc.mem_alloc(), time.ticks_us()
from tetrapad.zero import player
player.rules_for(game.id)
loading = time.ticks_diff(time.ticks_us(), start)
thoughts, move = bots.think(game, 1, "zero"), None
total = longest = count = 0
while move is None:
    start = time.ticks_us()
    move = next(thoughts)
    taken = time.ticks_diff(time.ticks_us(), start)
    total, longest, count = total + taken, max(longest, taken), count + 1
    if count == 60:
        gc.collect()
        heap = gc.mem_alloc() - before
print(move, total, longest, loading, heap)
"""


def run(args: argparse.Namespace) -> None:
    if importlib.util.find_spec("numba"):
        count = 20 if args.quick else 400
        print("| game | zero | effort | against | zero's wins | its time a move | theirs |\n" + "|---" * 7 + "|")
        for game_id in weights.KERNELS:
            for row in rows(game_id, count):
                print(row(), flush=True)
        _habits.report(count)
    else:
        print("The matches need the `train` extra.")
    if args.uf2:
        print("\n| on the Pico | time | longest slice | loading | heap |\n" + "|---" * 5 + "|")
        for case in ON_THE_PICO[:1] if args.quick else ON_THE_PICO:
            print(chip_row(args.uf2, *case), flush=True)


def rows(game_id: str, count: int) -> list[Callable[[], str]]:
    return [
        partial(match_row, game_id, count, "the chip's", 2),
        partial(match_row, game_id, count, "the chip's", bots.LEVELS),
        partial(match_row, game_id, count, "equal time, plain Python", bots.LEVELS, equal=True),
        partial(match_row, game_id, count, "equal time, compiled", bots.LEVELS, equal=True, many=True),
    ]


def match_row(game_id: str, count: int, title: str, level: int, equal: bool = False, many: bool = False) -> str:
    """The games are always played by the compiled search, whose moves are the same. `many` says which is timed."""
    rival = partial(bots.best, level=level)
    theirs = seconds_a_move(game_id, rival)
    effort = player.EFFORT
    ours = seconds_a_move(game_id, zero.player_for(bots.ZERO, many, effort))
    for _ in range(2 if equal else 0):
        effort = int(effort * theirs / ours)
        ours = seconds_a_move(game_id, zero.player_for(bots.ZERO, many, effort))
    players = (zero.player_for(bots.ZERO, True, effort), rival)
    played = [play(game_id, players, number) for number in range(count)]
    wins = [game.winners() == [number % 2] for number, game in enumerate(played)]
    rate = Rate.of(wins, 2, different=len({tuple(game.moves) for game in played}))
    return (
        f"| `{game_id}` | {title} | {effort:,} | level {level} | {rate} | {ours * 1e3:.0f} ms | {theirs * 1e3:.0f} ms |"
    )


def play(game_id: str, players: tuple[Player, Player], number: int) -> Game:
    """Each deal is played twice, so that the first of `players` has each side."""
    deal, side = divmod(number, 2)
    game = games.deal(game_id, FIRST_DEAL + deal)
    while not game.over:
        game.play(players[game.player_of(game.turn) ^ side](game, 100 * number + len(game.moves)))
    return game


def positions(game_id: str, settings: dict[str, str], seed: int) -> Iterator[Game]:
    """Each position of a game between level 3s."""
    game = games.deal(game_id, seed, settings)
    while not game.over:
        yield game.copy()
        game.play(bots.best(game, len(game.moves), 3))


def seconds_a_move(game_id: str, choose: Player) -> float:
    sample = [game for seed in range(2) for game in positions(game_id, {}, seed)]
    choose(sample[0], 0)  # loading and compiling are not thinking
    start = time.process_time()
    for game in sample:
        choose(game, 0)
    return (time.process_time() - start) / len(sample)


def chip_row(uf2: Path, game_id: str, settings: dict[str, str], played: int) -> str:
    game = list(positions(game_id, settings, 1))[played]
    output = on_the_pico(uf2, SCRIPT.format(tags=dict(game.tags.values), moves=game.moves))
    move, total, longest, loading, heap = map(int, output.split())
    if move != bots.best(game, 1, bots.ZERO):
        raise RuntimeError(f"after {played} moves of {game_id}, the Pico and the host chose differently")
    figures = f"{total / 1e6:.2f} s | {longest / 1e3:.0f} ms | {loading / 1e3:.0f} ms | {heap / 1024:.1f} KB"
    return f"| `{game_id}`, {game.players} players, move {played + 1} | {figures} |"
