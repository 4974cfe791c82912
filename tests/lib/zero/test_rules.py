"""The kernels' copy of the rules is the engine's, move for move."""

import random

import pytest

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.zero import layout, player, weights
from tetrapad.zero import network_plain as network

OTHER_DECK = "back-up same-down other-up open-down open-up open-up frame-down same-up back-down"
CRISES = [
    {},
    {},
    {"Players": "3", "Plain": "yes"},
    {"Players": "4", "Rounds": "3"},
    {"Players": "5"},
    {"Players": "5", "Deck": OTHER_DECK},
    {"Players": "5", "Cards": "2 3 4 7 1"},
]
GAMES = [("a2-1.2", {}, seed) for seed in range(8)] + [("crisis", tags, seed) for seed, tags in enumerate(CRISES)]


class Kernel:
    """A game that is played on the kernel alone, from one position of the engine's."""

    def __init__(self, game):
        self.rules = player.rules_for(game.id)
        net = weights.read(weights.find(game.id), game.id)
        self.state, _, self.work, self.net, self.spare, self.best, _ = player.memory_for(game, net, 0, 0)

    def legal(self, monkeypatch):
        keys = []
        monkeypatch.setattr(self.rules, "keep", lambda _, key: keys.append(key))
        network.begin(self.best, self.state, 1, 0)
        self.rules.survey(self.state, self.work, self.net, self.spare)
        self.rules.prepare(self.state, self.work, self.spare)
        for shape in range(19):
            self.rules.rank(self.state, self.work, self.net, self.spare, self.best, shape)
        return sorted(player.move_of(self.rules, key ^ self.best[layout.SALT]) for key in keys)

    def play(self, move):
        self.rules.play(self.state, self.work, self.net, move)

    def inputs(self, seat):
        self.rules.survey(self.state, self.work, self.net, self.spare)
        self.rules.describe(self.state, self.work, self.net, seat)
        counts = self.work[layout.COUNTS :]
        network.guess(self.work, self.net, self.best, *self.rules.SIZES[1:], seat)
        return counts


@pytest.mark.parametrize(("game_id", "settings", "seed"), GAMES)
def test_a_random_game_goes_alike(game_id, settings, seed, monkeypatch):
    game = games.deal(game_id, seed, settings)
    chance = random.Random(seed)
    kernel = Kernel(game)
    cards = iter(game.cards if game_id == "crisis" else ())
    while True:
        # The engine turns up cards and passes by itself. For the kernel those are moves.
        while kernel.state[layout.TURN] != layout.OVER:
            if kernel.state[layout.TURN] == layout.CHANCE:
                kernel.play(layout.PICK + next(cards) - 1)
            elif moves := kernel.legal(monkeypatch):
                break
            else:
                kernel.play(layout.PASS)
        if game.over:
            break
        assert (kernel.state[layout.TURN], moves) == (game.turn, sorted(game.legal()))
        joined_late = Kernel(game)
        assert joined_late.inputs(game.turn) == kernel.inputs(game.turn)
        if len(game.moves) % 3 == 0:
            assert joined_late.legal(monkeypatch) == moves
        move = chance.choice(moves)
        game.play(move)
        kernel.play(layout.PICK + mv.square_of(move) if mv.action_of(move) else move)
    assert kernel.state[layout.TURN] == layout.OVER
    kernel.rules.finish(kernel.state, kernel.work)
    results = [result - layout.NO_POINTS for result in kernel.work[layout.RESULTS :][: game.seats]]
    results[game.best_seats()[0]] -= layout.WIN
    assert [abs(result) for result in results] == [layout.POINT * abs(score) for score in game.scores()]
    assert max(range(game.seats), key=lambda seat: kernel.work[layout.RESULTS + seat]) == game.best_seats()[0]
