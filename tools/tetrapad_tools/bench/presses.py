"""How many presses a piece it takes to fill the 12x12 board, by keys on the simulated console."""

import argparse
from collections.abc import Callable, Iterator
from itertools import count
from statistics import mean

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.pieces import CELLS, KINDS, STRIDE
from tetrapad.solver import Solver, position_of
from tetrapad_console import starting
from tetrapad_tools.sim import Simulator

FIRST_SEED = 1000  # the controls were chosen on other fillings
FILLINGS = 30


def _squares(move: int) -> list[int]:
    return [mv.square_of(move) + cell for cell in CELLS[mv.shape_of(move)]]


# Each order's key for sorting a filling.
ORDERS: dict[str, Callable[[int], int]] = {
    "from the bottom": lambda move: min(_squares(move)),
    "from the top": lambda move: min(square % STRIDE - square // STRIDE * STRIDE for square in _squares(move)),
}
CASES = (
    ("pico-2inch", "from the bottom"),
    ("pico-lcd-1.14", "from the bottom"),
    ("pico-lcd-1.3", "from the bottom"),
    ("pico-2inch", "from the top"),
)


def fillings() -> Iterator[list[int]]:
    """Each is the solver's way to finish a board on which chance has put one piece."""
    for seed in count(FIRST_SEED):
        game = games.deal("given", seed)
        moves = game.fixed + Solver(position_of(game), seed).answer().moves
        yield [mv.with_colour(move, 0) for move in moves]


class Filler:
    """A player who knows where each piece goes, and taps: no key is held. Of the extra keys it uses only Y."""

    def __init__(self, board: str) -> None:
        self.sim = Simulator(board, seed=1)
        starting.play(self.sim.console, games.deal("fill", 1))
        self.sim.settle()
        self.screen = self.sim.console.screen
        self.presses = 0

    def press(self, key: str) -> None:
        self.presses += 1
        self.sim.press(key)

    def _go_round(self, ring: list[int], here: int, there: int, onwards: str, back: str) -> None:
        steps = (ring.index(there) - ring.index(here)) % len(ring)
        shorter = back in self.sim.keys.names and len(ring) - steps < steps
        for key in [back] * (len(ring) - steps) if shorter else [onwards] * steps:
            self.press(key)

    def place(self, move: int) -> None:
        screen = self.screen
        held = [kind for kind in range(KINDS) if screen.game.hand.count(kind)]
        self._go_round(held, screen.kind, mv.kind_of(move), "right", "left")
        self.press("a")
        shapes = [mv.shape_of(pose) for pose in screen.mode.poses]
        self._go_round(shapes, mv.shape_of(screen.mode.move), mv.shape_of(move), "b", "y")
        right, up = mv.x_of(move) - mv.x_of(screen.mode.move), mv.y_of(move) - mv.y_of(screen.mode.move)
        for key in ["right"] * right + ["left"] * -right + ["up"] * up + ["down"] * -up + ["a"]:
            self.press(key)


def presses_a_piece(board: str, order: str, filling: list[int]) -> float:
    filler = Filler(board)
    moves = sorted(filling, key=ORDERS[order])
    for move in moves:
        filler.place(move)
    if filler.screen.game.moves != moves or not filler.screen.game.over:
        raise RuntimeError("the keys did not make the moves that were meant")
    return filler.presses / len(moves)


def run(args: argparse.Namespace) -> None:
    chosen = [filling for _, filling in zip(range(3 if args.quick else FILLINGS), fillings(), strict=False)]
    print(f"| board | order | presses a piece, over {len(chosen)} fillings | best | worst |")
    print("|---|---|--:|--:|--:|")
    for board, order in CASES:
        each = [presses_a_piece(board, order, filling) for filling in chosen]
        print(f"| `{board}` | {order} | {mean(each):.2f} | {min(each):.2f} | {max(each):.2f} |", flush=True)
