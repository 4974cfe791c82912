"""Plays a game from its weights."""

from array import array

from tetrapad import native
from tetrapad.bots import is_edited
from tetrapad.errors import RuleError
from tetrapad.zero import weights
from tetrapad.zero.layout import BRANCH, COUNTS, HIDDEN, MOST_HIDDEN, MOVE_BITS, PICK, POLICY, SALT, SUMS
from tetrapad.zero.search import search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.game import Game
    from tetrapad.zero.search import Memory

_EFFORT_A_BRANCH = 80  # about what the search spends for each branch that it adds
_EDITED = "the rules of %s have been changed, and zero knows only the old ones"

EFFORT = 20_000  # what the chip has time for
MOVES = 16  # that it looks at
REPLIES = 4  # in each position after that
NOISE = 0  # training adds some, to explore. In play the seed only settles ties


def think(game: "Game", seed: int, effort: int = EFFORT, path: "str | None" = None) -> "Iterator[int | None]":
    """Yield None between slices of work, and last of all a move."""
    path = path or weights.needed(game.id)
    yield from refuse_if_edited(game)
    net = load(path, game.id)
    yield None
    memory = memory_for(game, net, seed, effort)
    yield None
    branch = yield from search(rules_for(game.id), memory, effort, MOVES, REPLIES, NOISE)
    yield checked(game, memory[-1][branch])


def refuse_if_edited(game: "Game") -> "Sliced[None]":
    if (yield from is_edited(game)):
        raise RuleError(_EDITED % game.id)
    yield


def load(path: str, game_id: str) -> bytes:
    """Read weights, and make sure that they fit the game's kernel: native code checks no index."""
    net = weights.read(path, game_id)
    _, inputs, move_inputs = rules_for(game_id).SIZES
    if net[HIDDEN] > MOST_HIDDEN or len(net) != POLICY + move_inputs + inputs * net[HIDDEN] + 4:
        raise RuleError(f"{path}: these weights are for other inputs")
    return net


def rules_for(game_id: str) -> "Any":
    """A game's kernel: native where the chip can run it, and plain Python everywhere else."""
    return native.load("tetrapad.zero." + weights.KERNELS[game_id])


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


def checked(game: "Game", move: int) -> int:
    move = move_of(rules_for(game.id), move)
    if game.why_not(move):
        raise RuleError(_EDITED % game.id)
    return game.canonical(move)


def move_of(rules: "Any", move: int) -> int:
    """The engine's number for a branch's move."""
    move &= MOVE_BITS
    return int(rules.PICKING << 24 | move - PICK if move > PICK else move)


def _zeros(size: int) -> "array[int]":
    return array("H", bytearray(2 * size))
