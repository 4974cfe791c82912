"""A key player who also knows the ways of a stand."""

from key_player import KeyPlayer
from tetrapad.solver import Solver, position_of
from tetrapad_console.session import LETTERS
from tetrapad_console.store import scores

OWNER_KEYS = "left left right right left right hold:b"


class Visitor(KeyPlayer):
    @classmethod
    def at_a_stand(cls, folder, board="pico-lcd-1.3"):
        """Power on in kiosk mode."""
        cls(board, folder=folder).sim.console.set_kiosk(True)
        return cls(board, folder=folder)

    def solve(self, ms=0):
        """Fill the board, dawdling after the first piece, and go on to the result."""
        first, *rest = Solver(position_of(self.game)).answer().moves
        self.make(first)
        self.sim.run(ms)
        for move in rest:
            self.make(move)
        self.press("a")

    def spell(self, initials):
        for letter in initials:
            self.press("up " * LETTERS.index(letter) + "a")

    def wait(self, seconds):
        """In long strides, which a test of minutes can afford."""
        for _ in range(seconds * 4):
            self.sim.mcu.advance(250)
            self.sim.console.tick()
        while self.sim.console.navigator.changed:
            self.sim.console.tick()

    def wait_for(self, done, seconds=200):
        for _ in range(seconds):
            if done():
                return
            self.wait(1)
        raise AssertionError(f"still on {self.route}")

    def tables(self, event):
        return [scores.read(self.sim.console.saves, name) for name in scores.names(self.sim.console.saves, event)]

    def files(self):
        return {path.name: path.read_bytes() for path in self.sim.folder.iterdir() if path.is_file()}

    def fill_the_disk(self):
        def refuse(name, data):
            raise OSError(28, "No space left on device")

        self.sim.hardware.storage.save = refuse
