"""Putting initials to a new entry."""

from tetrapad_console.scores import INITIALS
from tetrapad_console.screens.fair.keeping import write_or_tell
from tetrapad_console.screens.scoring.board import value_text
from tetrapad_console.screens.scoring.initials import Initials
from tetrapad_console.screens.scoring.tables import Best
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.scores import Table


def sign(console: "Console", name: str, table: "Table", place: int) -> None:
    """Ask for the initials, then show the entry in its table."""

    def keep(initials: str) -> None:
        table["best"][place][INITIALS] = initials
        if write_or_tell(console, name, table):
            console.open(Best(console, name, table, place))

    words = say("sign.words").format(place + 1, value_text(table, place))
    console.open(Initials(console, "sign.title", words, keep))
