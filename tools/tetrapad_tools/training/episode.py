"""Plays one game against itself, and writes down what there is to learn. This is compiled with the search."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from tetrapad.zero.layout import (
    BRANCH,
    CHANCE,
    COUNTS,
    LAST,
    MEAN,
    MOVE,
    MOVE_BITS,
    MOVE_INPUTS,
    OVER,
    RESULTS,
    SEATS,
    TURN,
)
from tetrapad.zero.network_plain import copy, guess
from tetrapad.zero.search import expand, search

if TYPE_CHECKING:
    from tetrapad.zero.search import Memory

EFFORT = 4000  # about 30 simulations
MOVES = 12
WIDTH = 4
NOISE = 4  # the whole of Gumbel's noise, in quarters
WHIMS = 12  # one move in so many is drawn by lot, so that the network also sees what follows a poor move
LONGEST = 80  # moves in a game, passes and cards included


def play_game(rules: Any, memory: "Memory", lots: Any, notes: tuple[Any, ...]) -> Generator[None, None, int]:
    """Play from the root to the end, and return the number of moves. The last of the guesses is the real result."""
    root, state, work, net, spare, best, tree = memory
    counts, guesses, move_inputs, worths, whims = notes
    for ply in range(LONGEST):
        if root[TURN] == OVER:
            rules.finish(root, work)
            copy(work[RESULTS:], guesses[ply], root[SEATS])
            return ply
        if root[TURN] == CHANCE:
            copy(root, state, len(root))
            yield from expand(rules, memory, 0, BRANCH, 1, NOISE)
            chosen = BRANCH
        else:
            chosen = yield from search(rules, memory, EFFORT, MOVES, WIDTH, NOISE)
        rules.survey(root, work, net, spare)
        for seat in range(root[SEATS]):
            rules.describe(root, work, net, seat)
            for index in range(rules.SIZES[1]):
                counts[ply, seat, index] = work[COUNTS + index]
            guess(work, net, best, rules.SIZES[1], rules.SIZES[2], seat)
            guesses[ply, seat] = work[RESULTS + seat]
        if tree[BRANCH + MOVE] & LAST == 0:
            tried = note_moves(rules, memory, move_inputs[ply], worths[ply])
            if lots[ply] % WHIMS == 0:
                whims[ply] = True
                chosen = BRANCH * (1 + lots[ply] // WHIMS % tried)
        rules.play(root, work, net, tree[chosen + MOVE] & MOVE_BITS)
    return 0


def note_moves(rules: Any, memory: "Memory", move_inputs: Any, worths: Any) -> int:
    """Write down the inputs of each move that was tried, and what the search found it worth. Return how many."""
    root, _, work, net, spare, _, tree = memory
    rules.prepare(root, work, spare)
    for index in range(MOVES):
        branch = BRANCH * (1 + index)
        for place in range(rules.describe_move(root, work, net, tree[branch + MOVE] & MOVE_BITS)):
            move_inputs[index, place] = work[MOVE_INPUTS + place]
        worths[index] = tree[branch + MEAN]
        if tree[branch + MOVE] & LAST:
            return index + 1
    return MOVES
