"""Two people, each at a simulated console, with a cable between them."""

from key_player import KeyPlayer
from tetrapad import games
from tetrapad.solver import Solver, position_of
from tetrapad_console.screens.play import mode
from tetrapad_console.text import say


class Pair:
    def __init__(self, board="pico-lcd-1.3", other=None, language="en"):
        self.language = language
        self.host = KeyPlayer(board, language=language)
        self.guest = KeyPlayer(other or board, language=language)
        self.join()

    @property
    def both(self):
        return self.host, self.guest

    def join(self):
        self.host.sim.link(self.guest.sim)

    def wait(self, ms):
        self.host.sim.run(ms)

    def until(self, done, most_ms=120_000):
        for _ in range(most_ms // 20):
            if done():
                return
            self.wait(20)
        raise AssertionError(f"stuck in {self.host.where} and {self.guest.where}")

    def restart(self, name):
        """A power cut at the host or the guest."""
        old = getattr(self, name).sim
        new = KeyPlayer(old.board, folder=old.folder)
        new.owner_of_folder = getattr(self, name)
        setattr(self, name, new)
        self.join()

    def accept(self, player, route="linked"):
        self.until(lambda: player.route == "invited" and player.screen.game)
        player.press("a")
        self.until(lambda: self.host.route == self.guest.route == route)
        self.wait(300)

    def begin(self, game_id="edges", levels="0 link", **tags):
        self.host.play(games.deal(game_id, 1, {"Levels": levels, "Seed": "1"} | tags))
        self.accept(self.guest)

    def mover(self):
        """Whoever can move next, or None at the end."""

        def ready():
            return [p for p in self.both if p.screen.state not in (mode.THINK, mode.MOVE) and not p.screen.guard > 0]

        self.until(lambda: ready() and (not ready()[0].game.over or len(ready()) == 2))
        return None if ready()[0].game.over else ready()[0]

    def play(self, chance, moves=10_000):
        """Random moves by keys. Lifts are left out where there is a choice, so that a game ends."""
        for _ in range(moves):
            player = self.mover()
            if not player:
                break
            player.make(chance.choice(list(player.game.placements()) or list(player.game.legal())))

    def begin_race(self):
        self.host.choose(say("home.several"))
        self.host.choose(say("link.race"))
        self.host.press("a")
        self.accept(self.guest, "race")

    @staticmethod
    def fill(player, pieces=None):
        for move in Solver(position_of(player.game)).answer().moves[:pieces]:
            player.make(move)


def finished(player):
    """The text of each game that a console has filed."""
    saves = player.sim.console.saves
    return [saves.read(name) for name in saves.storage.names("game-")]


def apart_from_levels(record):
    return [line for line in record.splitlines() if not line.startswith("[Levels ")]
