"""The ways into kiosk mode, the lessons, the scores and the club table. Each loads its screens when it is used."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen


def front(console: "Console", booting: bool) -> "Screen":
    """What kiosk mode shows in place of the home screen."""
    from tetrapad_console.screens.fair.visitor_menu import front_screen

    return front_screen(console, booting)


def left_alone(console: "Console") -> None:
    from tetrapad_console.screens.fair.still_there import StillThere

    console.open(StillThere(console))


def open_owner(console: "Console") -> None:
    from tetrapad_console.screens.fair.owner import Owner

    console.open(Owner(console))


def open_tutorials(console: "Console") -> None:
    from tetrapad_console.screens.lessons.menus import Lessons

    console.open(Lessons(console))


def open_scores(console: "Console") -> None:
    from tetrapad_console import scores
    from tetrapad_console.screens.scoring.tables import open_tables

    open_tables(console, scores.event_now(console), may_delete=not console.kiosk)


def open_club(console: "Console") -> None:
    from tetrapad_console.screens.club.evening import Evening

    console.open(Evening(console))
