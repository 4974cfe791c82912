"""Which screen comes first."""

from tetrapad_console import events
from tetrapad_console.saves import DOCTOR
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen

_NEEDED = (events.UP, events.DOWN, events.LEFT, events.RIGHT, events.A, events.B)


def front(console: "Console", booting: bool = False) -> "Screen":
    if console.kiosk:
        from tetrapad_console.screens import fair

        return fair.front(console, booting)
    if booting and not console.saves.settings["language"]:
        from tetrapad_console.screens.welcome import Welcome

        return Welcome(console)
    from tetrapad_console.screens.home import Home

    return Home(console)


def power_on(console: "Console") -> None:
    hardware = console.hardware
    console.open(front(console, booting=True))
    missing = [events.NAMES[key] for key in _NEEDED if not hardware.keys.has(key)]
    if missing:
        from tetrapad_console.screens.menu import Question

        console.open(Question(console, "keys.title", say("keys.words").format(", ".join(missing))))
    # At a fair, a key that is held as the power comes back is a visitor's.
    if hardware.storage.has(DOCTOR) or (hardware.keys.any_down() and not console.kiosk):
        from tetrapad_console.screens.test_card import TestCard

        console.saves.set_flag(DOCTOR, False)
        console.open(TestCard(console))
