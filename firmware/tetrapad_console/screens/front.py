"""Which screen comes first."""

from tetrapad_console.saves import DOCTOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen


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
    # At a fair, a key that is held as the power comes back is a visitor's.
    if hardware.storage.has(DOCTOR) or (hardware.keys.any_down() and not console.kiosk):
        from tetrapad_console.screens.test_card import TestCard

        console.saves.set_flag(DOCTOR, False)
        console.open(TestCard(console))
