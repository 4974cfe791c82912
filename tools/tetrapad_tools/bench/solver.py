"""The solver beside miniexact on the host, and by itself on the emulated Pico."""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from miniexact import miniexacts_m
from tqdm import tqdm

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.game import Game
from tetrapad.pieces import CELLS, KINDS, TURNS
from tetrapad.solver import SOLVED, Solver, position_of

MOST_DOWN = 24
REPEATS = 3  # the least of these is a position's time
FOUND = 10  # miniexact's status for a solution

ON_THE_CHIP = """
import time
from tetrapad import games
game = games.deal("fill")
for move in {moves}:
    game.apply(move)
start = time.ticks_us()
from tetrapad import solver
for answer in solver.solve(game):
    pass
print(time.ticks_diff(time.ticks_us(), start), answer.verdict)
"""


class ExactCover:
    """Filling one board with the whole hand, face up, as a problem for Knuth's Algorithm M."""

    def __init__(self, game: Game, shuffler: random.Random | None = None) -> None:
        board, hand = game.board, game.hand
        held = [kind for kind in range(KINDS) if hand.count(kind)]
        poses = [mv.place(0, kind, turns) for kind in held for turns in range(TURNS[kind])]
        self.moves = [pose | square for pose in poses for square in board.spots(mv.shape_of(pose))]
        if shuffler:
            shuffler.shuffle(self.moves)
        self.problem = problem = miniexacts_m()
        cells = {square: problem.primary(f"c{square}") for square, slot in enumerate(board.cells) if not slot}
        kinds = {kind: problem.primary(f"k{kind}", hand.count(kind), hand.count(kind)) for kind in held}
        for move in self.moves:
            square = mv.square_of(move)
            problem.add([*(cells[square + cell] for cell in CELLS[mv.shape_of(move)]), kinds[mv.kind_of(move)]])

    def solve(self) -> list[int] | None:
        if self.problem.solve() != FOUND:
            return None
        return [self.moves[option - 1] for option in self.problem.selected_options()]


def starts(count: int, seed: int = 0) -> list[Game]:
    """Parts of fillings that miniexact found: 0 to 24 pieces, by turns scattered and built up from the bottom."""
    chance = random.Random(seed)
    found = []
    for number in range(count):
        game = games.deal("fill")
        filling = ExactCover(game, chance).solve() or []
        filling.sort(key=mv.square_of if number % 2 else lambda _: chance.random())
        for move in filling[: number * 7 % (MOST_DOWN + 1)]:
            game.play(move)
        found.append(game)
    return found


def run(args: argparse.Namespace) -> None:
    positions = starts(25 if args.quick else 200)
    times: dict[str, list[float]] = {"tetrapad": [], "miniexact": [], "miniexact, not counting its set-up": []}
    ours, theirs, search_only = times.values()
    for game in tqdm(positions, "solver", leave=False, disable=None):
        ours.append(min(_cpu_ms(partial(_solve, game)) for _ in range(REPEATS)))
        theirs.append(min(_cpu_ms(partial(_solve_as_cover, game)) for _ in range(REPEATS)))
        search_only.append(min(_cpu_ms(ExactCover(game).solve) for _ in range(REPEATS)))
    if args.uf2:
        times["tetrapad on the emulated Pico"] = _on_the_chip(args.uf2, positions[: 5 if args.quick else 50])
    print(f"| solver, from 0 to {MOST_DOWN} pieces down | starts | median | 95th percentile | worst |")
    print("|---|---|---|---|---|")
    for name, taken in times.items():
        taken.sort()
        figures = " | ".join(f"{taken[(len(taken) * percent - 1) // 100]:.1f} ms" for percent in (50, 95, 100))
        print(f"| {name} | {len(taken)} | {figures} |")


def _solve(game: Game) -> bool:
    return Solver(position_of(game)).answer().verdict == SOLVED


def _solve_as_cover(game: Game) -> list[int] | None:
    return ExactCover(game).solve()


def _cpu_ms(solve: Callable[[], object]) -> float:
    start = time.process_time()
    if not solve():
        raise RuntimeError("a start that can be filled was not")
    return (time.process_time() - start) * 1000


def _on_the_chip(uf2: Path, positions: list[Game]) -> list[float]:
    from tetrapad_tools.device.emulator import Emulator

    rig = Emulator(uf2, "pico-lcd-1.3")
    rig.boot()
    times = []
    for game in tqdm(positions, "solver on the Pico", leave=False, disable=None):
        micros, verdict = rig.exec(ON_THE_CHIP.format(moves=game.moves)).strip().split(maxsplit=1)
        if verdict != SOLVED:
            raise RuntimeError(f"a start that can be filled was {verdict} on the Pico")
        times.append(int(micros) / 1000)
    return times
