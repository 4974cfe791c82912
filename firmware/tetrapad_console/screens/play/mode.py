"""The base of the modes, and the outcomes that end one."""

from tetrapad import moves as mv
from tetrapad_console import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from tetrapad_console.screens.play.turns import TurnScreen

    Outcome = tuple[int, Any]

# An outcome is one of these and a value. The comment says what the value is, unless it is unused.
PICK = 0  # the kind of piece to start at, or None
PLACE = 1  # the piece
POINT = 2  # the lift to start at, or 0
NEXT_SPOT = 3  # as for PLACE, but going on to the next legal spot
PILE = 4  # the move to start at
SPLIT = 5  # the same
MOVE = 6  # the move to make
THINK = 7  # the computer's level
SCRIPTED = 8  # the move that the computer is to make
TIME_UP = 9
ADVISE = 10
HINT = 11
CHECK = 12
WATCH = 13  # a seed for the search
DEAD_END = 14  # the solver's answer
REWIND = 15
READ = 16  # a mode whose marks stay on the board, or None
OVER = 17
TURN = 18  # a piece that has just been lifted, or 0. The screen says what this leads to
LEAVE = 19  # the row to start at, if this leads to the pause menu


def offer(move: int) -> "Outcome":
    """The outcome that puts the cursor on a move, so that A would make it."""
    action = mv.action_of(move)
    if action == mv.DISCARD:
        return PICK, mv.kind_of(move)
    return {mv.PLACE: PLACE, mv.LIFT: POINT, mv.PILE: PILE, mv.SPLIT: SPLIT}[action], move


def clamp(value: int, most: int) -> int:
    return max(0, min(value, most))


class Mode:
    """`key` and `tick` return None to stay in this mode, or else an outcome."""

    busy = False  # it ends by itself, without a key
    move = 0  # the one that is under the cursor or on show, if there is one
    news = ""  # a message to show once the next mode has begun

    def __init__(self, screen: "TurnScreen", value: "Any") -> None:
        self.screen = screen
        self.game = screen.game

    def enter(self) -> None:
        """Set the message and the key hints."""

    def key(self, event: int) -> "Outcome | None":
        return (LEAVE, 0) if event == events.B else None

    def tick(self, ms: int) -> "Outcome | None":
        return None

    def decorate(self, looks: "array[int]") -> None:
        """Add to the board whatever this mode shows on it."""

    def extras(self) -> "list[tuple[str, Outcome]]":
        """Rows for the pause menu, so that a board without the extra keys can do all that they do."""
        return []
