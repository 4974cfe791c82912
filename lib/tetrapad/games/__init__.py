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
        self.tags: dict[str, str] = {}  # that every game dealt from this entry has

    def load(self) -> "type[Game]":
        rules: type[Game] = getattr(__import__(self.module, None, None, [self.name]), self.name)
        return rules


_HERE = "tetrapad.games."
CATALOGUE = [
    Entry("crisis", _HERE + "crisis:Crisis", 2, 5, "Crisis on Touching", "Touch the most pieces"),
    Entry("fill", _HERE + "solo:Fill", 1, 1, "Fill the board", "All 36 pieces, against the clock"),
    Entry("puzzle", _HERE + "puzzle:Puzzle", 1, 1, "Puzzles", "Small boards, a minute or two"),
    Entry("given", _HERE + "solo:Given", 1, 1, "Given piece", "Fill it around a fixed piece"),
    Entry("colours", _HERE + "solo:Colours", 1, 1, "Colours apart", "No colour may meet itself"),
    Entry("mixed", _HERE + "solo:Mixed", 1, 1, "Mixed sets", "Several boards from one pool"),
    Entry("blind", _HERE + "solo:Blind", 1, 1, "Blindfold", "Fill the board by ear"),
    Entry("pattern", _HERE + "solo:Pattern", 1, 1, "Pictures", "Make whatever you like"),
    Entry("a2-1.2", _HERE + "a2:A2", 2, 2, "A2", "Fill your half, spoil theirs"),
    Entry("duel", _HERE + "obstruction:Duel", 2, 2, "Duel", "One builds, the other blocks"),
    Entry("teams", _HERE + "obstruction:Teams", 4, 4, "Teams", "Build and block, two against two"),
    Entry("edges", _HERE + "one_colour:Edges", 2, 5, "Edges", "Keep your colour together"),
    Entry("corners", _HERE + "one_colour:Corners", 2, 5, "Corners", "Your colour meets only at corners"),
    Entry("coop", _HERE + "together:Coop", 2, 4, "Together", "Fill one board as a team"),
    Entry("a2-1.1", _HERE + "a2:A2Version11", 2, 2, "A2 version 1.1", "Your rival chooses your pile"),
    Entry("a2-1.0", _HERE + "a2:A2Version10", 2, 2, "A2 version 1.0", "The first draft: piles from a bag"),
]

own_folders: "list[str]" = []  # where people keep games that they have written


def find(game_id: str) -> "Entry | None":
    for entry in CATALOGUE:
        if entry.id == game_id:
            return entry
    return None


def entry_of(game: "Game") -> "Entry | None":
    """The entry that would deal another game like this one."""
    return find(game.id)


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
