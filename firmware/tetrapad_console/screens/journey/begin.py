"""The way into a puzzle, from the map and from the puzzle before."""

from tetrapad.games.puzzle_journey import STARTS, Stage, chapter_of
from tetrapad_console.store import journey, unfinished
from tetrapad_console.store.library import tag_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_KIND = "journey"


def under_way(console: "Console") -> "tuple[int, str]":
    """The number and the file of the unfinished puzzle. The number is 0 if there is none."""
    file = unfinished.find(console.profile, _KIND)
    word = file and tag_in(console.saves.read(file), "Journey")
    return int(word) if word.isdigit() and int(word) <= journey.PUZZLES else 0, file


def begin(console: "Console", number: int) -> None:
    """Go on with a puzzle, or start it. A chapter's idea comes first, unless the player has shown that they know it."""
    unfinished_number, file = under_way(console)
    chapter = chapter_of(number)
    first, end = STARTS[chapter - 1], STARTS[chapter]
    if number == unfinished_number:
        console.navigator.start("opening", file, "play")
    elif number == first or not any(journey.load(console.saves)[first:end]):
        console.navigator.push("chapter", number)
    else:
        start(console, number)


def start(console: "Console", number: int) -> None:
    from tetrapad_console import starting  # only now, or imports would nest too deep for a Pico's stack

    starting.in_place_of_saved(console, _KIND, lambda: starting.new_game(console, Stage(number), {}))
