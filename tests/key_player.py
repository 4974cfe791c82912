"""Plays the simulated console as a person would: it looks at the state, but changes it by key presses alone."""

from tetrapad import moves as mv
from tetrapad_tools.sim import Simulator


class KeyPlayer:
    """Uses only the four directions, A and B."""

    def __init__(self, board="pico-lcd-1.3", seed=1, **options):
        self.sim = Simulator(board, seed=seed, **options)
        self.pressed = []

    @property
    def screen(self):
        return self.sim.console.screen

    @property
    def where(self):
        """The name of the screen, or of the play screen's mode."""
        return type(getattr(self.screen, "mode", self.screen)).__name__

    @property
    def game(self):
        return self.screen.session.game

    def press(self, keys):
        self.pressed += keys.split()
        self.sim.type(keys)

    def until(self, done, key, most=40):
        for _ in range(most):
            if done():
                return
            self.press(key() if callable(key) else key)
        raise AssertionError(f"stuck in {self.where} after {self.pressed[-most:]}")

    def labels(self):
        return [row.label for row in self.screen.list.rows]

    def point_at(self, label):
        index = self.labels().index(label)
        self.until(lambda: self.screen.list.selected == index, "down")

    def choose(self, label):
        self.point_at(label)
        self.press("a")

    def set(self, label, value):
        self.point_at(label)
        self.until(lambda: self.screen.list.rows[self.screen.list.selected].value == value, "right")

    def set_up(self, title):
        self.choose(title)

    def start(self, title, **settings):
        """From the home screen into a game. Settings are labels, with _ for a space, and their values."""
        self.set_up(title)
        for label, value in settings.items():
            self.set(label.replace("_", " "), value)
        self.choose("Start")
        if self.where == "HowToPlay":
            self.press("a")
        if self.where == "Question":
            self.choose("Start new game")

    def make(self, move):
        count = len(self.game.moves)
        game = self.game
        expected = game.canonical(move)
        {mv.PLACE: self._place, mv.LIFT: self._lift}[mv.action_of(move)](move)
        self.press("a")
        assert game.moves[count] == expected

    def _steer(self, square):
        def key():
            here = self.screen.mode.move
            if mv.x_of(here) != mv.x_of(square):
                return "right" if mv.x_of(here) < mv.x_of(square) else "left"
            return "up" if mv.y_of(here) < mv.y_of(square) else "down"

        self.until(lambda: mv.square_of(self.screen.mode.move) == square, key)

    def _to_tray(self):
        self.until(lambda: self.where == "Taking", lambda: "hold:b" if self.where == "Ghost" else "b", 3)

    def _place(self, move):
        play, move = self.screen, self.game.coloured(move)
        self._to_tray()
        self.until(lambda: play.kind == mv.kind_of(move), "right")
        self.until(lambda: play.colour_for(play.kind) == mv.colour_of(move), "down")
        self.press("a")
        self.until(lambda: mv.with_square(play.mode.move, 0) == mv.with_square(move, 0), "b")
        self._steer(mv.square_of(move))

    def _lift(self, move):
        if self.where != "Pointer":
            self._to_tray()
            self.press("up")
        self._steer(mv.square_of(move))

    def play_out(self, chance):
        """Make random legal moves for every person, until the game is over."""
        while not self.game.over:
            self.make(chance.choice(list(self.game.legal())))
