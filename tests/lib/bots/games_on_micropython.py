"""Prints the moves of a whole game of each kind, with the levels taking turns. It runs on CPython too."""

from tetrapad import bots, games

CASES = (
    ("crisis", {}),
    ("crisis", {"Players": "5", "Plain": "yes", "Rounds": "3"}),
    ("a2-1.2", {}),
    ("a2-1.1", {}),
    ("a2-1.0", {}),
    ("duel", {}),
    ("edges", {"Players": "3"}),
    ("corners", {"Players": "5"}),
    ("coop", {}),
)

for game_id, settings in CASES:
    game = games.deal(game_id, 7, settings)
    while not game.over:
        game.play(bots.best(game, len(game.moves), 5 - len(game.moves) % 5))
    print(game_id, game.moves)
