"""The chip's own kernels and search, compiled for the host by Numba. They choose the same moves, much faster."""

import hashlib
import importlib.util
import sys
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from tetrapad import bots
from tetrapad.game import Game
from tetrapad.zero import player, search, weights
from tetrapad_tools import output
from tetrapad_tools.training import episode, sources


@cache
def kernels(game_id: str) -> ModuleType:
    """Numba keeps machine code only for functions in a file, so the rewritten source goes into the user's cache."""
    source = sources.for_numba(weights.KERNELS[game_id], (search, episode))
    name = f"zero_{hashlib.sha256(source.encode()).hexdigest()[:16]}"
    path = user_cache_path("tetrapad", appauthor=False, ensure_exists=True) / f"{name}.py"
    if not path.exists():
        output.write(path, source.encode(), output.OURS)
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    assert spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def arrays(memory: "search.Memory") -> tuple[Any, ...]:
    """The search's memory as signed arrays: Numba would turn a mix of signed and unsigned numbers into floats."""
    return tuple(np.asarray(memoryview(part)).astype(np.int32) for part in memory)


def best(game: Game, net: bytes, seed: int, effort: int = player.EFFORT) -> int:
    """The move that `player.think` makes with these weights."""
    bots.finish(player.refuse_if_edited(game))
    memory = arrays(player.memory_for(game, net, seed, effort))
    branch = kernels(game.id).search(0, memory, effort, player.MOVES, player.REPLIES, player.NOISE)
    return player.checked(game, int(memory[-1][branch]))
