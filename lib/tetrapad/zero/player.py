"""Plays a game from its weights."""

from array import array

from tetrapad.errors import RuleError
from tetrapad.zero import weights
from tetrapad.zero.layout import BRANCH, COUNTS, HIDDEN, MOST_HIDDEN, MOVE_BITS, PICK, POLICY, SALT, SUMS
from tetrapad.zero.search import search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.game import Game
    from tetrapad.zero.search import Memory

_EFFORT_A_BRANCH = 80  # about what the search spends for each branch that it adds

EFFORT = 20_000  # what the chip has time for
MOVES = 16  # that it looks at
REPLIES = 4  # in each position after that
VARIETY = 1  # a quarter of the noise that training uses

_kernels: "dict[str, Any]" = {}


def choose(game: "Game", seed: int, effort: int = EFFORT, path: "str | None" = None) -> "Sliced[int]":
    """Yield between slices of work, and return a move."""
    path = path or weights.find(game.id)
    if not path:
        raise RuleError(f"zero has not learned {game.id}")
    rules = rules_for(game.id)
    yield
    net = weights.read(path, game.id)
    if net[HIDDEN] > MOST_HIDDEN or len(net) != POLICY + rules.SIZES[2] + rules.SIZES[1] * net[HIDDEN] + 4:
        raise RuleError(f"{path}: these weights are for other inputs")
    yield
    memory = memory_for(game, net, seed, effort)
    yield
    branch = yield from search(rules, memory, effort, MOVES, REPLIES, VARIETY)
    return move_of(rules, memory[-1][branch])


def rules_for(game_id: str) -> "Any":
    """A game's kernel: native where the chip can run it, and plain Python everywhere else."""
    if game_id not in _kernels:
        name = "tetrapad.zero." + weights.KERNELS[game_id]
        try:
            _kernels[game_id] = __import__(name + "_viper", None, None, ["pack"])
        except (ImportError, SyntaxError, ValueError):
            _kernels[game_id] = __import__(name + "_plain", None, None, ["pack"])
    return _kernels[game_id]


def memory_for(game: "Game", net: bytes, seed: int, effort: int) -> "Memory":
    """Everything that a search from this position will use."""
    rules = rules_for(game.id)
    root = _zeros(rules.SIZES[0])
    root[:16] = game.board.free
    rules.pack(game, root)
    best = array("i", bytearray(4 * (SUMS + MOST_HIDDEN)))
    best[SALT] = seed % 32749
    tree = _zeros(min(BRANCH * (1 + MOVES + effort // _EFFORT_A_BRANCH), 0xFFFF))
    return root, root[:], _zeros(COUNTS + rules.SIZES[1]), net, _zeros(16), best, tree


def move_of(rules: "Any", move: int) -> int:
    """The engine's number for a branch's move."""
    move &= MOVE_BITS
    return int(rules.PICKING << 24 | move - PICK if move > PICK else move)


def _zeros(size: int) -> "array[int]":
    return array("H", bytearray(2 * size))
