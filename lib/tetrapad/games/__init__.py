"""Finds and starts games. A game's module is loaded only when the game is played."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from tetrapad.game import Game
    from tetrapad.tags import Tags


class Entry:
    def __init__(self, game_id: str, source: str, fewest: int, most: int, title: str, summary: str) -> None:
        self.id = game_id
        self.module, _, self.name = source.partition(":")
        self.fewest = fewest  # players
        self.most = most
        self.title = title
        self.summary = summary
        self.tags: dict[str, str] = {}  # that every game dealt from this entry has

    def load(self) -> "type[Game]":
        rules: type[Game] = getattr(__import__(self.module, None, None, [self.name]), self.name)
        return rules

    def start(self, tags: "Tags") -> "Game":
        return self.load()(tags)

    def deal(self, seed: int, settings: "Mapping[str, str] | None" = None) -> "Game":
        from tetrapad.chance import Chance

        rules = self.load()
        tags = _tags({"Game": self.id})
        for name, values in rules.options:
            tags[name] = values[0]
        tags.values.update(self.tags)
        tags.values.update(settings or {})
        rules.deal(tags, Chance(seed))
        return rules(tags)


HOUSE = "house"  # a game whose rules are in its tags
OWN = "own-"  # then the name of a file that someone has written

own_folders: "list[str]" = []  # where people keep those files
translate: "Callable[[str], str]" = str  # for the phrases that a house game's how-to-play is put together from


def catalogue() -> "list[Entry]":
    """The list is loaded only when it is asked for, since a game in progress has no use for it."""
    from tetrapad.games.listing import ENTRIES

    return ENTRIES


def find(game_id: str, tags: "Mapping[str, str] | None" = None) -> "Entry | None":
    """The entry for an id, if there is one. Broken house rules in `tags`, or a broken file, raise RuleError."""
    if game_id == HOUSE:
        from tetrapad.games.house import HouseEntry

        return HouseEntry(tags or {})
    if game_id.startswith(OWN):
        from tetrapad.games import own

        return own.find(game_id)
    for entry in catalogue():
        if entry.id == game_id:
            return entry
    return None


def entry_of(game: "Game") -> "Entry | None":
    """The entry that would deal another game like this one."""
    return find(game.id, game.tags.values)


def _tags(values: "Mapping[str, str] | None") -> "Tags":
    from tetrapad.tags import Tags  # only now, so that the home screen is up sooner

    return Tags(values)


def _entry_for(tags: "Tags") -> Entry:
    game_id = tags["Game"].strip().lower()
    entry = find(game_id, tags.values)
    if entry:
        tags["Game"] = entry.id
        return entry
    if game_id.startswith(OWN):
        raise tags.error("Game", "needs its .py file: in the console's games folder, or after --own in a command")
    raise tags.error("Game", "is not one of " + ", ".join([entry.id for entry in catalogue()] + [HOUSE]))


def start(tags: "Mapping[str, str]") -> "Game":
    """The game that a record's tags describe, before its first move."""
    checked = _tags(tags)
    return _entry_for(checked).start(checked)


def deal(game_id: str, seed: int = 0, settings: "Mapping[str, str] | None" = None) -> "Game":
    """A new game. `settings` are values for its options; the seed decides the rest, the same way everywhere."""
    tags = _tags(settings)
    tags["Game"] = game_id
    return _entry_for(tags).deal(seed, settings)


def name_of(game: "Game") -> str:
    """The name that its inventor gave a game, or else its title."""
    return (game.id == HOUSE and game.tags.get("Title")[:24]) or title_of(game.id)


def title_of(game_id: str) -> str:
    """What to call a game. Asking loads nothing."""
    if game_id.startswith(OWN):
        name = game_id[len(OWN) :].replace("_", " ").replace("-", " ")
        return name[:1].upper() + name[1:]
    if game_id == HOUSE:
        return "House rules"
    entry = find(game_id)
    return entry.title if entry else game_id
