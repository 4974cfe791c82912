"""Prints what zero's integer network and search make of some positions. It runs on CPython and on MicroPython."""

from tetrapad import games
from tetrapad.chance import Chance
from tetrapad.zero import player, search, weights

EFFORT, MOVES, WIDTH, NOISE = 2500, 8, 4, 4
RESULTS = 32  # as in `layout`, whose names the build leaves out


def trace(game_id, settings, stops):
    rules = player.rules_for(game_id)
    net = weights.read(weights.find(game_id), game_id)
    game = games.deal(game_id, 3, settings)
    chance = Chance(3)
    for stop in stops:
        while len(game.moves) < stop:
            # One of the first few legal moves: listing them all would be slow on the emulated chip.
            moves = [move for _, move in zip(range(12), game.legal())]  # noqa: B905
            game.apply(moves[chance.below(len(moves))])
        memory = player.memory_for(game, net, stop, EFFORT)
        memory[1][:] = memory[0]
        search.judge(rules, memory)
        print(game_id, stop, list(memory[2][RESULTS : RESULTS + game.seats]))
        for _ in search.search(rules, memory, EFFORT, MOVES, WIDTH, NOISE):
            pass
        print(list(memory[-1]))


trace("a2-1.2", {}, (6, 19, 32))
trace("crisis", {}, (13, 24))
trace("crisis", {"Players": "3", "Rounds": "3", "Plain": "yes"}, (5, 13))
print(player.rules_for("crisis").__name__)
