"""The ways out of a linked game."""

from tetrapad_console.hal.cable import port_of
from tetrapad_console.link.wire import LEFT
from tetrapad_console.session import LINK, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.console import Console
    from tetrapad_console.link.race import Race
    from tetrapad_console.link.wire import Wire

_STAND_IN = "3"


def say_no(console: "Console", wire: "Wire", number: int, reason: int) -> None:
    """Say it once now. If that is lost, the front screen says it again, instead of showing the invitation."""
    console.turned_away = wire.sender, reason
    port = port_of(console.hardware)
    wire.refuse(number, reason)
    wire.speak(port)
    port.flush()  # for 3 ms, since the port is about to be closed


def quit_race(console: "Console", talk: "Race") -> None:
    """It has been saved already. A visitor's is over, since the neighbour's kiosk goes back to its menu."""
    if not talk.over():
        say_no(console, talk.wire, talk.number, LEFT)
    if not console.profile.trusted:
        console.saves.storage.remove(console.profile.game_file)
    console.navigator.home()


def call_off(console: "Console") -> None:
    """The other console has left a race for good."""
    console.saves.storage.remove(console.profile.game_file)
    console.navigator.home()
    console.navigator.push("question", "link.race", "link.walked_off")


def play_alone(console: "Console", game: "Game") -> None:
    """A computer takes each seat of the other console."""
    game.tags["Levels"] = " ".join([_STAND_IN if level == LINK else level for level in game.tags["Levels"].split()])
    console.navigator.start("play", pack(game))
