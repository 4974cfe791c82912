"""The ways into a game, which several screens share."""

from tetrapad import games
from tetrapad.errors import RuleError
from tetrapad_console.session import PERSON, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from tetrapad.game import Game
    from tetrapad.games import Entry
    from tetrapad_console.console import Console


def entry_for(game_id: str, tags: "Mapping[str, str] | None" = None) -> "Entry":
    entry = games.find(game_id, tags)
    if not entry:
        raise RuleError("there is no game called " + game_id)
    return entry


def play(console: "Console", game: "Game") -> None:
    console.navigator.start("play", pack(game))


def play_again(console: "Console", game_id: str, tags: "Mapping[str, str] | None" = None) -> None:
    """Go through a game's set-up as it was last time, as if Start had been chosen."""
    console.navigator.start("set_up", game_id, tags, 0, True)


def review(console: "Console", game: "Game") -> None:
    """Step through a game, from its last move."""
    console.navigator.push("review", pack(game), len(game.moves))


def new_game(console: "Console", entry: "Entry", settings: "Mapping[str, str]") -> None:
    game = _deal(console, entry, settings)
    console.profile.drop_game()
    play(console, game)


def quick_game(console: "Console", entry: "Entry", rival: str, chosen: "dict[str, str] | None" = None) -> None:
    """Start a game that asks nothing first."""
    game = deal_quick(console, entry, PERSON, rival, chosen)
    console.profile.drop_game()
    play(console, game)


def deal_quick(
    console: "Console", entry: "Entry", first: str, others: str, chosen: "dict[str, str] | None" = None
) -> "Game":
    """The short form of a game, between the first player and others of one level."""
    rules = entry.load()
    options = dict(rules.options)
    settings = {name: value for name, value in rules.quick.items() if value in options.get(name, ())}
    if others == PERSON:
        settings.pop("Players", None)
    settings.update(chosen or {})
    game = _deal(console, entry, settings)
    game.tags["Levels"] = " ".join([first] + [others] * (game.players - 1))
    return game


def _deal(console: "Console", entry: "Entry", settings: "Mapping[str, str]") -> "Game":
    tags = dict(console.saves.settings.get("tags", {}).get(entry.id, {}))  # such as the owner's own deck
    tags.update(settings)
    seed = console.hardware.seed()
    game = entry.deal(seed, tags)
    game.tags["Seed"] = str(seed)
    return game


def in_place_of_saved(console: "Console", start: "Callable[[], None]") -> None:
    """Start a game, after asking if that would lose an unfinished one."""
    if console.profile.has_game():
        console.navigator.push("question", "replace.title", "replace.words", "replace.yes", start)
    else:
        start()
