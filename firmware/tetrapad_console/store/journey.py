"""Progress on the journey: the most stars that each puzzle has earned. docs/journey.md gives the rules."""

from tetrapad_console.session import RESUMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.games.puzzle import Puzzle
    from tetrapad_console.session import Session
    from tetrapad_console.store.saves import Saves

FILE = "journey.json"
VERSION = 1
PUZZLES = 100
MOST_STARS = 3
OPEN_AT_ONCE = 3  # unsolved puzzles, so that a player who is stuck can skip two


def load(saves: "Saves") -> bytearray:
    """The stars of each puzzle, by its number. Entry 0 is not used."""
    stars = bytearray(1 + PUZZLES)
    for index, digit in enumerate(str(saves.read_json(FILE, VERSION).get("stars", "")).encode()[:PUZZLES]):
        stars[index + 1] = digit & 3 if ord("0") <= digit <= ord("3") else 0
    return stars


def summary(saves: "Saves") -> "tuple[int, int, int]":
    """How many puzzles are solved, how many there are, and the stars so far."""
    stars = load(saves)
    return sum(1 for count in stars if count), PUZZLES, sum(stars)


def waiting(stars: bytearray) -> "list[int]":
    """The unsolved puzzles that may be played."""
    return [number for number in range(1, PUZZLES + 1) if not stars[number]][:OPEN_AT_ONCE]


def next_after(stars: bytearray, number: int) -> int:
    """The next unsolved puzzle, or else the first that was skipped, or 0 if all are solved."""
    numbers = waiting(stars)
    return ([other for other in numbers if other > number] or numbers or [0])[0]


def earned(session: "Session") -> "tuple[int, int]":
    """A finished game's puzzle and stars. Both are 0 unless it is one of the journey's, begun on this console."""
    from tetrapad.games.puzzle_journey import stage_of

    stage = stage_of(session.game)
    if not stage or session.unranked() == RESUMED:
        return 0, 0
    game: Puzzle = session.game  # type: ignore[assignment]
    if game.tags.get("Helped") == "yes":
        return stage.number, 1
    return stage.number, MOST_STARS if game.lifts_made() <= int(stage.tags["Par"]) else 2


def after(saves: "Saves", session: "Session") -> "dict[str, Any] | None":
    """What the file must hold once a game is counted, or None if it is not the journey's."""
    number, count = earned(session)
    if not number:
        return None
    stars = load(saves)
    least = min(stars[1:])
    stars[number] = max(stars[number], count)
    ended = number == PUZZLES or min(stars[1:]) > least
    return {"version": VERSION, "stars": "".join([str(each) for each in stars[1:]]), "ended": ended}


def has_just_ended(saves: "Saves") -> bool:
    """Whether the latest game was the last puzzle, or the last that still lacked a first, second or third star."""
    return saves.read_json(FILE, VERSION).get("ended") is True
