"""The ways into a game."""

from tetrapad import games, records
from tetrapad.errors import RuleError
from tetrapad_console import memory, saves
from tetrapad_console.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad.game import Game
    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen


def play(console: "Console", game: "Game") -> None:
    def make() -> "Screen":
        from tetrapad_console.screens.play.screen import Play

        return Play(console, Session(game))

    console.go_large(make, __name__, game.__module__, "tetrapad_console.screens.play.screen")


def review(console: "Console", game: "Game", count: int) -> None:
    """Step through a game, from the position after `count` moves."""
    from tetrapad_console.screens.review import Review

    console.open(Review(console, game, count))


def new_game(console: "Console", game_id: str, settings: "dict[str, str]") -> None:
    seed = console.hardware.seed()
    game = games.deal(game_id, seed, settings)
    game.tags["Seed"] = str(seed)
    console.saves.drop_game()
    play(console, game)


def in_place_of_saved(console: "Console", start: "Callable[[], None]") -> None:
    """Start a game, after asking if that would lose an unfinished one."""
    if console.saves.has_game:
        _ask(console, "replace.title", "replace.words", "replace.yes", start)
    else:
        start()


def read(text: str) -> "Game":
    """The game in a record. The reader then makes room for the screen that will show it."""
    game = records.read(text)
    memory.forget(("tetrapad.record_reader", "tetrapad.scanner", "tetrapad.move_reader"))
    memory.collect()
    return game


def load(console: "Console", name: str) -> "Game | None":
    """A saved game. If it cannot be read, the player is told why."""
    text = console.saves.load(name)
    try:
        if text:
            return read(text)
        problem = "unreadable.words"
    except RuleError as error:
        problem = str(error)[:100]
    if name in console.hardware.storage.damaged:
        console.hardware.storage.damaged.remove(name)
    _ask(console, "unreadable.title", problem)
    return None


def resume(console: "Console") -> None:
    game = load(console, saves.CURRENT)
    if game:
        play(console, game)
    else:
        # A game whose own file is broken can go on once that is mended.
        console.saves.has_game = console.hardware.storage.has(saves.CURRENT)


def _ask(console: "Console", title: str, words: str, yes: str = "", then: "Callable[[], None] | None" = None) -> None:
    from tetrapad_console.screens.menu import Question

    console.open(Question(console, title, words, yes, then))
