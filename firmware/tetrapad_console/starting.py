"""The ways into a game, which several screens share."""

from tetrapad import games
from tetrapad.errors import RuleError
from tetrapad_console.session import LINK, PERSON, SEEN, Session, pack
from tetrapad_console.store import unfinished
from tetrapad_console.store.library import FINISHED
from tetrapad_console.store.room import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from tetrapad.game import Game
    from tetrapad.games import Entry
    from tetrapad_console.console import Console

TURN_CLOCK = ("TurnClock", ("off", "15", "30", "60"))  # an option of every game for several
_DEALS = 12  # to find a puzzle that the player has not seen


def entry_for(game_id: str, tags: "Mapping[str, str] | None" = None) -> "Entry":
    entry = games.find(game_id, tags)
    if not entry:
        raise RuleError("there is no game called " + game_id)
    return entry


def play(console: "Console", game: "Game") -> None:
    """The game takes the place of any unfinished one of its kind, when its board is shown."""
    unfinished.make_way(console.profile, unfinished.kind_of(game.id, game.tags.values))
    console.navigator.start("inviting" if is_linked(game) else "play", pack(game))


def is_linked(game: "Game") -> bool:
    """Whether a game needs the other console. A race goes on after its puzzle is over."""
    if game.seats == 1:
        return game.tags.get("Unranked") == LINK and bool(game.tags.get("Race"))
    return LINK in game.tags.get("Levels").split()[: game.players] and not game.over


def play_again(console: "Console", game_id: str, tags: "Mapping[str, str] | None" = None) -> None:
    """Go through a game's set-up as if Start had been chosen: as `tags` have it, or else as it was last time."""
    console.navigator.start("set_up", game_id, tags, True)


def review(console: "Console", game: "Game") -> None:
    """Step through a game, from its last move."""
    note_as_seen(console, game)
    console.navigator.push("review", pack(game), len(game.moves))


def note_as_seen(console: "Console", game: "Game") -> bool:
    """Returns whether it is a puzzle that the player had seen already."""
    if not game.coded:
        return False
    from tetrapad_console.store import seen

    return not seen.is_new(console.profile, game)


def new_game(console: "Console", entry: "Entry", settings: "Mapping[str, str]") -> None:
    _begin(console, lambda seed: _deal(console, entry, settings, seed))


def quick_game(console: "Console", entry: "Entry", rival: str, chosen: "dict[str, str] | None" = None) -> None:
    """Start a game that asks nothing first."""
    _begin(console, lambda seed: deal_quick(console, entry, (PERSON, rival), seed, chosen))


def _begin(console: "Console", deal: "Callable[[int], Game]") -> None:
    """Deal a game and count it as started.

    A puzzle that has been seen is dealt again. If a code chose it, or few others are left, it sets no record.
    """
    from tetrapad_console.store import scores

    seed, code = console.hardware.seed(), ""
    for count in range(_DEALS):
        game = deal(seed ^ count << 20)
        seen = note_as_seen(console, game)
        if not seen or game.tags.get("Code") == code:
            break
        code = game.tags.get("Code")
    if seen:
        game.tags["Unranked"] = SEEN
    scores.started(console.saves, console.profile.event(), Session(game))
    play(console, game)


def deal_quick(
    console: "Console", entry: "Entry", levels: "tuple[str, str]", seed: int, chosen: "dict[str, str] | None" = None
) -> "Game":
    """The short form of a game. `levels` are that of the first player, and that of all the others."""
    first, others = levels
    rules = entry.load()
    options = dict(rules.options)
    settings = {name: value for name, value in rules.quick.items() if value in options.get(name, ())}
    if others == PERSON:
        settings.pop("Players", None)
    settings.update(chosen or {})
    game = _deal(console, entry, settings, seed)
    game.tags["Levels"] = " ".join([first] + [others] * (game.players - 1))
    return game


def _deal(console: "Console", entry: "Entry", settings: "Mapping[str, str]", seed: int) -> "Game":
    own = {} if "Rival" in settings else console.saves.settings.get("tags", {})  # the owner's deck is not the ladder's
    tags = dict(own.get(entry.id, {}))
    tags.update(settings)
    game = entry.deal(seed, tags)
    game.tags["Seed"] = str(seed)
    return game


def in_place_of_saved(console: "Console", kind: str, start: "Callable[[], None]") -> None:
    """Start a game, once there is room to keep it. Ask first if it would replace an unfinished one of its kind."""
    if not has_room(console):
        return
    if file := unfinished.find(console.profile, kind):
        console.navigator.push("replacing", file, start)
    else:
        start()


def has_room(console: "Console") -> bool:
    """Whether a new game can be kept. If not, the owner is asked to delete a finished one."""
    storage, navigator = console.saves.storage, console.navigator
    full = storage.free() <= FULL and any(storage.each(FINISHED))
    if full:
        navigator.push("question", "room.full", "room.full.words", "room.make", lambda: navigator.replace("room"))
    return not full
