"""Turns games of self-play into lessons for the network."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tetrapad import games
from tetrapad.game import Game
from tetrapad.zero import layout, player
from tetrapad_tools.training import compiled, episode

HINDSIGHT = 0.8  # TD(λ): how much of a position's target is handed back from the next one's, beside its guess
USUAL = 0.85  # the chance that each of a game's options has its usual value
MOST_MOVE_INPUTS = layout.SPOTS - layout.MOVE_INPUTS


class Lessons(NamedTuple):
    """Each array has a row for each position."""

    counts: NDArray[np.uint8]  # by seat: the value network's inputs
    results: NDArray[np.float32]  # by seat: what it should have said, in points; NaN where there is nothing to learn
    move_inputs: NDArray[np.int16]  # by move tried: the policy's inputs, padded with one past the last
    worths: NDArray[np.int32]  # by move tried: what the search made of it; -1 for no move


def join(parts: list[Lessons]) -> Lessons:
    return Lessons(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


def deal(entry: games.Entry, lots: np.random.Generator) -> Game:
    options = entry.load().options
    settings = {name: str(lots.choice(values[1:])) for name, values in options if lots.random() > USUAL}
    return games.deal(entry.id, int(lots.integers(1 << 40)), settings)


def play(game_id: str, net: bytes, seed: tuple[int, ...]) -> Lessons:
    """One game. The search lets go of the interpreter's lock, so threads can play several at once."""
    lots = np.random.default_rng(seed)
    entry = games.find(game_id)
    assert entry
    game = deal(entry, lots)
    _, inputs, move_inputs = player.rules_for(game_id).SIZES
    memory = compiled.arrays(player.memory_for(game, net, int(lots.integers(1 << 15)), 2 * episode.EFFORT))
    counts = np.zeros((episode.LONGEST, entry.most, inputs), np.uint8)
    guesses = np.zeros((episode.LONGEST, entry.most), np.int32)
    tried = np.full((episode.LONGEST, episode.MOVES, MOST_MOVE_INPUTS), move_inputs, np.int16)
    worths = np.full((episode.LONGEST, episode.MOVES), -1, np.int32)
    whims = np.zeros(episode.LONGEST, np.bool_)
    notes = (counts, guesses, tried, worths, whims)
    length = compiled.kernels(game_id).play_game(0, memory, lots.integers(1 << 30, size=episode.LONGEST), notes)
    results = targets(((guesses[: length + 1] - layout.NO_POINTS) / layout.POINT).astype(np.float32), whims)
    results[:, game.seats :] = np.nan
    return Lessons(counts[:length], results, tried[:length], worths[:length])


def targets(guesses: NDArray[np.float32], whims: NDArray[np.bool_]) -> NDArray[np.float32]:
    """What each position should have been judged: a blend of the guesses that followed, down to the real result."""
    results = np.full_like(guesses[:-1], np.nan)
    later = guesses[-1]
    for ply in reversed(range(len(results))):
        if whims[ply]:
            later = guesses[ply]  # what follows a move drawn by lot says nothing of the position before it
        else:
            results[ply] = later
            later = HINDSIGHT * later + (1 - HINDSIGHT) * guesses[ply]
    return results
