"""Your own games: those made from house rules, those written in Python, and the deck of Crisis."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


def open_menu(console: "Console") -> None:
    from tetrapad_console.screens.menu import Question

    console.open(Question(console, "home.own", "home.own.note"))
