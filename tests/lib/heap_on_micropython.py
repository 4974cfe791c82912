"""Plays one game from built files. Prints the most bytes that the engine held, and how deep its imports nested.

Its arguments are the build's folder, a game, and a level, `zero`, `coach` or `solver`.
"""
# ruff: noqa: PLW0603 - a script, whose few figures are globals

import builtins
import gc
import sys

sys.path[:] = [sys.argv[1]]
game_id, thinker = sys.argv[2:]
most = depth = deepest = 0
real_import = builtins.__import__


def counting_import(*args):
    global depth, deepest
    loaded = len(sys.modules)
    depth += 1
    module = real_import(*args)
    if len(sys.modules) > loaded:
        deepest = max(deepest, depth)
    depth -= 1
    return module


def watch(work):
    global most
    for count, result in enumerate(work):
        if count % 23 == 0 or result:
            gc.collect()
            most = max(most, gc.mem_alloc() - before)
    return result


def play():
    from tetrapad import games

    game = games.deal(game_id, 1)
    del sys.modules["tetrapad.games.listing"], games.listing  # a game in progress has no use for it
    if thinker == "solver":
        from tetrapad import solver

        for seed in range(3):
            watch(solver.solve(game, 3000, seed))
        return
    from tetrapad import bots

    level = {"zero": "zero", "coach": 2}.get(thinker) or int(thinker)
    while not game.over:
        game.play(watch(bots.think(game, len(game.moves), level)))
    if thinker == "coach":
        from tetrapad.bots import coach

        watch(coach.Review(game, (0, 1)).run())


builtins.__import__ = counting_import
gc.collect()
before = gc.mem_alloc()
play()
print(most, deepest)
