"""Replays the test vectors through the engine. It runs on CPython and on MicroPython."""

import json
import sys

from tetrapad import games, records
from tetrapad.notation import read_move, write_move


def check(vector):
    game = games.start(vector["tags"])
    words = vector["moves"]
    for count in range(len(words) + 1):
        legal = list(game.legal())
        found = (None if game.over else game.turn + 1, len(legal), game.scores())
        assert found == (vector["turn"][count], vector["legal"][count], vector["scores"][count]), (count, found)
        if str(count) in vector["lists"]:
            assert sorted(write_move(move) for move in legal) == vector["lists"][str(count)], count
        if count < len(words):
            assert game.winners() == []
            game.play(read_move(words[count]))
    assert [player + 1 for player in game.winners()] == vector["winners"]
    assert [write_move(move) for move in game.moves] == words
    assert records.read(records.write(game)).moves == game.moves


if __name__ == "__main__":
    agreed = 0
    with open(sys.argv[1]) as lines:
        for line in lines:
            check(json.loads(line))
            agreed += 1
    print(agreed, "games agree on", sys.implementation.name)
