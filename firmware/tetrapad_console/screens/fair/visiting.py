"""Starting and resuming a visitor's game."""

from tetrapad_console import text
from tetrapad_console.screens.fair.visitor_saves import FILE, LANGUAGE, VisitorSaves
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad.games import Entry
    from tetrapad_console.console import Console

# The shortest form of a game that has these options. With three at the table, each has just one colour to follow.
_SHORT = {"Rounds": "3", "Players": "3"}


def deal(console: "Console", entry: "Entry", first: str, others: str, chosen: "dict[str, str] | None" = None) -> "Game":
    """A short game between the first player and others of one level. The first value of an option is its easiest."""
    options = dict(entry.load().options)
    settings = {name: value for name, value in _SHORT.items() if value in options.get(name, ())}
    if others == PERSON:
        settings.pop("Players", None)
    settings.update(console.saves.settings.get("tags", {}).get(entry.id, {}))  # such as the owner's own deck
    settings.update(chosen or {})
    seed = console.hardware.seed()
    game = entry.deal(seed, settings)
    game.tags["Seed"] = str(seed)
    game.tags["Levels"] = " ".join([first] + [others] * (game.players - 1))
    return game


def start(console: "Console", entry: "Entry", rival: str, chosen: "dict[str, str] | None" = None) -> None:
    forget(console)
    console.go(Screen(console))  # frees the last game's memory
    _play(console, deal(console, entry, PERSON, rival, chosen))


def resume(console: "Console") -> None:
    from tetrapad_console.screens import starting

    game = starting.load(console, FILE)
    if game:
        _play(console, game)


def _play(console: "Console", game: "Game") -> None:
    from tetrapad_console.screens import starting

    console.saves = VisitorSaves(console.hardware.storage)  # until the owner leaves kiosk mode
    starting.play(console, game)


def has_game(console: "Console") -> bool:
    return console.hardware.storage.has(FILE)


def forget(console: "Console") -> None:
    console.hardware.storage.remove(FILE)


def reset(console: "Console") -> None:
    """Drop the visitor's game, and go back to the owner's sound and language."""
    forget(console)
    console.hardware.buzzer.volume = console.saves.volume
    console.use_language()


def recall_language(console: "Console") -> None:
    """Speak the language of the visitor's game. Reading it as a record would load its rules."""
    record = console.saves.load(FILE)
    for code in text.codes():
        if '[%s "%s"]' % (LANGUAGE, code) in record:
            console.use_language(code)
