import pytest

from tetrapad_tools import boards
from tetrapad_tools.sim import Simulator


class Listener:
    """A console that only collects key events and keeps the buzzer going."""

    busy = False

    def __init__(self, hardware):
        self.hardware = hardware
        self.events = []

    def tick(self):
        self.hardware.buzzer.tick()
        while event := self.hardware.keys.poll():
            self.events.append(event)


@pytest.fixture
def bench():
    """`bench(board, FACT=value, **options)` is a simulator with bare hardware, and those facts changed."""

    def build(name=boards.DEFAULT, **words):
        board = boards.load(name)
        vars(board).update({fact: value for fact, value in words.items() if fact.isupper()})
        options = {option: value for option, value in words.items() if option.islower()}
        return Simulator(board, make_console=Listener, **options)

    return build
