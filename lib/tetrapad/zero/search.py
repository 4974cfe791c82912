"""Gumbel AlphaZero's tree search, in whole numbers. `rules` is a game's kernel.

The trainer compiles this very file, leaving out each `yield` and `with`, so it keeps to what Numba can do.
"""

import sys

from tetrapad import native
from tetrapad.zero.layout import BRANCH, CHILD, DEEPEST, LOGIT, MEAN, OVER, SEATS, SPENT, TURN, VISITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.bots import Sliced
    from tetrapad.zero import network_plain as network
    from tetrapad.zero.layout import Bytes, Longs, Words

    Memory = tuple[Words, Words, Words, Bytes, Words, Longs, Words]  # root, state, work, net, spare, best, tree
else:
    network = native.load("tetrapad.zero.network")

# Effort is in about the time that the chip takes to weigh one move. No clock is read, so it plays alike everywhere.
_STEP_EFFORT, _SEAT_EFFORT, _SURVEY_EFFORT = 8, 12, 30
_TRUST = 24  # visits at which the search's opinion of a move counts twice as much as it did at first


class _OnStack:
    """MicroPython puts a large function's locals on the heap, which is slow in a full one, unless that is locked."""

    def __enter__(self) -> None:
        if _micropython:
            _micropython.heap_lock()

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        if _micropython:
            _micropython.heap_unlock()


_on_stack = _OnStack()
# Kernels pass addresses to each other as integers. Where those are too large to be small ones, they need the heap.
_can_lock = sys.implementation.name == "micropython" and id(_on_stack) <= sys.maxsize >> 1
_micropython = __import__("micropython") if _can_lock else None


def search(rules: "Any", memory: "Memory", effort: int, moves: int, width: int, noise: int) -> "Sliced[int]":
    """Return the best first branch. The policy's favourite `moves` share the effort, in knock-out rounds."""
    root, state, _, _, _, best, tree = memory
    best[SPENT] = 0
    network.copy(root, state, len(root))
    end = yield from expand(rules, memory, 0, BRANCH, moves, noise)
    firsts_end = end
    left = end // BRANCH - 1
    running = (1 << left) - 1 << 1  # a bit for each first branch that is still in
    visits = 0
    while left > 1:
        rounds = 1 + (left > 2) + (left > 4) + (left > 8)
        enough = best[SPENT] + (effort - best[SPENT]) // rounds
        while not visits or best[SPENT] < enough:
            visits += 1
            for branch in range(BRANCH, firsts_end, BRANCH):
                if running >> branch // BRANCH & 1 and (visits == 1 or best[SPENT] < effort):
                    end = yield from simulate(rules, memory, branch, end, width)
        for _loser in range(left // 2):
            worst = 0
            for branch in range(BRANCH, firsts_end, BRANCH):
                if running >> branch // BRANCH & 1 and (
                    not worst or merit(tree, branch, visits) <= merit(tree, worst, visits)
                ):
                    worst = branch
            running ^= 1 << worst // BRANCH
            left -= 1
            yield
    branch = BRANCH
    while not running >> branch // BRANCH & 1:
        branch += BRANCH
    return branch


def merit(tree: "Words", branch: int, visits: int) -> int:
    """The policy's opinion of a move plus the search's, which counts for more the longer it has looked."""
    return tree[branch + LOGIT] + (tree[branch + MEAN] * (_TRUST + visits) >> 10)


def simulate(rules: "Any", memory: "Memory", branch: int, end: int, width: int) -> "Sliced[int]":
    """Play on from a first branch to a new position, and judge that. Return the tree's new end."""
    root, state, work, net, _, best, tree = memory
    network.copy(root, state, len(root))
    depth = 0
    while True:
        with _on_stack:
            rules.play(state, work, net, network.follow(tree, work, state, branch, depth))
        depth += 1
        best[SPENT] += _STEP_EFFORT
        if state[TURN] == OVER or not tree[branch + VISITS] or depth == DEEPEST:
            break
        if not tree[branch + CHILD]:
            if end + width * BRANCH > len(tree):
                break
            end = yield from expand(rules, memory, branch, end, width, 0)
        with _on_stack:
            branch = network.select(tree, net, state, branch)
    yield
    with _on_stack:
        judge(rules, memory)
        network.credit(tree, work, state, depth)
    yield
    return end


def expand(rules: "Any", memory: "Memory", branch: int, end: int, width: int, noise: int) -> "Sliced[int]":
    """Give a branch the policy's `width` favourite moves as its children. Return the tree's new end."""
    _, state, work, net, spare, best, tree = memory
    yield
    with _on_stack:
        network.begin(best, state, width, noise)
        rules.survey(state, work, net, spare)
        rules.prepare(state, work, spare)
    best[SPENT] += 2 * _SURVEY_EFFORT
    for shape in range(19):
        yield
        with _on_stack:
            rules.rank(state, work, net, spare, best, shape)
    return network.sprout(tree, best, branch, end)


def judge(rules: "Any", memory: "Memory") -> None:
    """Work out each seat's result: by the rules if the game is over, and else by the value network."""
    _, state, work, net, spare, best, _ = memory
    if state[TURN] == OVER:
        rules.finish(state, work)
        return
    rules.survey(state, work, net, spare)
    best[SPENT] += _SURVEY_EFFORT + _SEAT_EFFORT * state[SEATS]
    for seat in range(state[SEATS]):
        rules.describe(state, work, net, seat)
        network.guess(work, net, best, rules.SIZES[1], rules.SIZES[2], seat)
