"""The ways out of a linked game."""

from tetrapad_console.hal.cable import port_of
from tetrapad_console.session import LINK, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.console import Console
    from tetrapad_console.link.wire import Wire

_STAND_IN = "3"


def say_no(console: "Console", wire: "Wire", number: int, reason: int) -> None:
    """Say it once now. If that is lost, the front screen says it again, instead of showing the invitation."""
    console.turned_away = wire.sender, reason
    port = port_of(console.hardware)
    wire.refuse(number, reason)
    wire.speak(port)
    port.flush()  # for 3 ms, since the port is about to be closed


def play_alone(console: "Console", game: "Game") -> None:
    """A computer takes each seat of the other console."""
    game.tags["Levels"] = " ".join([_STAND_IN if level == LINK else level for level in game.tags["Levels"].split()])
    console.navigator.start("play", pack(game))
