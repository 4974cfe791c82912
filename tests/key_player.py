"""Plays the simulated console as a person would: it looks at the state, but changes it by key presses alone."""

from tetrapad import games
from tetrapad import moves as mv
from tetrapad_console import starting
from tetrapad_console.screens.play import mode
from tetrapad_console.text import say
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
        """The screen's route, or on a board the name of the mode."""
        return type(self.screen.mode).__name__ if hasattr(self.screen, "mode") else self.route

    @property
    def route(self):
        return self.screen.route

    @property
    def game(self):
        return self.screen.session.game

    def press(self, keys):
        self.pressed += keys.split()
        self.sim.type(keys)

    def go(self, route, *args):
        """Close every screen and open this one, by no key."""
        self.sim.console.navigator.start(route, *args)
        self.sim.settle()

    def go_home(self):
        self.go(self.sim.console.profile.front)

    def play(self, game):
        starting.play(self.sim.console, game)
        self.sim.settle()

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
        """From the home screen, this also finds a row in the lists behind its cards."""
        if self.route == "home" and label not in self.labels():
            entry = next((entry for entry in games.catalogue() if label in (entry.title, say(entry.title))), None)
            self.choose(self.labels()[-1 if not entry else -3 if entry.most == 1 else -2])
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
        self.go_on()

    def go_on(self):
        """Through whatever comes between Start and the board."""
        if self.where == "lesson_offer":
            self.choose(self.labels()[1])
        if self.where == "how_to_play":
            self.press("a")
        if self.where == "replacing":
            self.choose(self.labels()[1])
        if self.where == "guess":
            self.press("a a")

    def make(self, move):
        count = len(self.game.moves)
        game = self.game
        expected = game.canonical(move)
        (self._place, self._lift, self._pile, self._split, self._discard)[mv.action_of(move)](move)
        self.press("a")
        assert game.moves[count] == expected

    def _steer(self, move):
        square = mv.square_of(move)

        def key():
            here = self.screen.mode.move
            if mv.board_of(here) != mv.board_of(move):
                return "right" if mv.board_of(here) < mv.board_of(move) else "left"
            turned = self.screen.view.turned
            if mv.x_of(here) != mv.x_of(square):
                return "right" if (mv.x_of(here) < mv.x_of(square)) != turned else "left"
            return "up" if (mv.y_of(here) < mv.y_of(square)) != turned else "down"

        self.until(lambda: (self.screen.mode.move ^ move) & (mv.SQUARE_BITS | mv.BOARD_BITS) == 0, key, 70)

    def _to_tray(self):
        self.until(
            lambda: self.screen.state == mode.PICK, lambda: "hold:b" if self.screen.state == mode.PLACE else "b", 3
        )

    def _place(self, move):
        play, move = self.screen, self.game.coloured(move)
        self._to_tray()
        self.until(lambda: play.kind == mv.kind_of(move), "right")
        self.until(lambda: play.colour_for(play.kind) == mv.colour_of(move), "down")
        self.press("a")
        self.until(lambda: (play.mode.move ^ move) & ~(mv.SQUARE_BITS | mv.BOARD_BITS) == 0, "b")
        self._steer(move)

    def _lift(self, move):
        if self.screen.state != mode.POINT:
            self._to_tray()
            self.press("up")
        self._steer(move)

    def _pile(self, move):
        self.until(lambda: self.screen.mode.move == move, "right")

    def _split(self, move):
        splitting, wanted = self.screen.mode, mv.group_of(move)

        def key():
            held, needed = splitting.group[splitting.kind], wanted[splitting.kind]
            return "right" if held == needed else "up" if held < needed else "down"

        self.until(lambda: splitting.group == wanted, key)

    def _discard(self, move):
        self.until(lambda: self.screen.kind == mv.kind_of(move), "right")

    def play_out(self, chance):
        """Make random legal moves for every person, until the game is over."""
        while not self.game.over:
            self.make(chance.choice(list(self.game.legal())))

    def assert_up_to_date(self):
        """What has been sent piece by piece must be what drawing everything afresh would give."""
        self.screen.paint(self.sim.console.canvas)
        shown = self.sim.image().tobytes()
        for widget in self.screen.widgets:
            widget.touch_all()
        self.screen.paint(self.sim.console.canvas)
        assert self.sim.image().tobytes() == shown, f"stale pixels in {self.where}"
