"""After an unexpected error: add to the log, and say so. The game was saved when its last piece landed."""

from tetrapad.blame import blame, locate, traceback_of
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

LOG = "errors.txt"
MOST_ENTRIES = 5
MOST_CHARACTERS = 600  # an entry
_HEADING = "tetrapad errors 1"
_BETWEEN = "\n--\n"


def report(console: "Console", error: Exception) -> None:
    trace = traceback_of(error).strip()
    print(trace)  # for whoever has a terminal open
    saves = console.saves
    entries = saves.read(LOG).split(_BETWEEN)[1:] + [trace[-MOST_CHARACTERS:]]
    saves.write(LOG, _BETWEEN.join([_HEADING] + entries[-MOST_ENTRIES:]))
    console.navigator.start("question", "fault.title", _words(console, error))


def _words(console: "Console", error: Exception) -> str:
    """A pupil is told which line of their own file was running."""
    path, line = locate(error, console.hardware.storage.folder)
    return blame(error, path, path.rpartition("/")[2]) if line else say("fault.words").format(type(error).__name__)
