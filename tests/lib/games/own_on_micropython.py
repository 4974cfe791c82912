"""Run by test_own.py: the computer plays a file's game and a house game, and three broken files are opened."""

import json
import sys

from tetrapad import bots, games, records
from tetrapad.errors import RuleError

games.own_folders.append(sys.argv[1])
found = {"games": [], "errors": []}
for game in (games.deal("own-snug"), games.deal("house", 3, {"House": sys.argv[2]})):
    while not game.over:
        game.play(bots.best(game, len(game.moves)))
    found["games"].append((records.write(game), game.scores(), game.rules))
for name in ("typo", "late", "two"):
    try:
        games.deal("own-" + name)
    except RuleError as error:
        found["errors"].append(str(error))
print(json.dumps(found))
