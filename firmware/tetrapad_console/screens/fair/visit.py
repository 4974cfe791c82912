"""A visitor's game. It has a file of its own, so the owner's unfinished game and finished ones are left alone."""

from tetrapad import games
from tetrapad_console.screens.fair.welcome import VISITOR
from tetrapad_console.screens.play.screen import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


class Visit(Play):
    pass
