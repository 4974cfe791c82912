"""The catalogue of games. A game's module is loaded only when the game is played."""

from tetrapad.chance import Chance
from tetrapad.tags import Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from tetrapad.game import Game


class Entry:
    def __init__(self, game_id: str, source: str, fewest: int, most: int, title: str, summary: str) -> None:
        self.id = game_id
        self.module, _, self.name = source.partition(":")
        self.fewest = fewest  # players
        self.most = most
        self.title = title
        self.summary = summary

    def load(self) -> "type[Game]":
        rules: type[Game] = getattr(__import__(self.module, None, None, [self.name]), self.name)
        return rules


_HERE = "tetrapad.games."
CATALOGUE = [
    Entry("crisis", _HERE + "crisis:Crisis", 2, 5, "Crisis on Touching", "Touch the most pieces"),
    Entry("fill", _HERE + "solo:Fill", 1, 1, "Fill the board", "All 36 pieces, against the clock"),
]


def find(game_id: str) -> "Entry | None":
    for entry in CATALOGUE:
        if entry.id == game_id:
            return entry
    return None


def _rules_for(tags: Tags) -> "type[Game]":
    entry = find(tags["Game"].strip().lower())
    if not entry:
        raise tags.error("Game", "is not one of " + ", ".join(entry.id for entry in CATALOGUE))
    tags["Game"] = entry.id
    return entry.load()


def start(tags: "Mapping[str, str]") -> "Game":
    """The game that a record's tags describe, before its first move."""
    checked = Tags(tags)
    return _rules_for(checked)(checked)


def deal(game_id: str, seed: int = 0, settings: "Mapping[str, str] | None" = None) -> "Game":
    """A new game. `settings` are values for its options; the seed decides the rest, the same way everywhere."""
    tags = Tags({"Game": game_id})
    rules = _rules_for(tags)
    for name, values in rules.options:
        tags[name] = values[0]
    tags.values.update(settings or {})
    rules.deal(tags, Chance(seed))
    return rules(tags)


def title_of(game_id: str) -> str:
    entry = find(game_id)
    return entry.title if entry else game_id
