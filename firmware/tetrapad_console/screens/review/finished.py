"""The list of finished games: who played each, and how it went."""

from tetrapad import games
from tetrapad_console.gfx import icons
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.pages import Pages
from tetrapad_console.session import CUT, LEVELS, LINK, PERSON, RESUMED, ZERO
from tetrapad_console.store.library import FINISHED, game_id_of, number_of, tag_in
from tetrapad_console.text import clock, say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from tetrapad_console.console import Console


class FinishedGames(Pages):
    nothing = ("home.finished", "finished.none")

    def __init__(self, console: "Console", after: "Any" = ()) -> None:
        super().__init__(console, "home.finished")
        self.after = tuple(after)

    def items(self) -> "Iterable[tuple[int, str]]":
        return ((-number_of(file), file) for file in self.console.saves.storage.each(FINISHED))

    def row(self, item: "tuple[int, str]") -> Row:
        file = item[1]
        record = self.console.saves.read(file)
        title = f"{number_of(file)}. " + (tag_in(record, "Title") or say(games.title_of(game_id_of(file))))
        note = _who_played(record) + (say("result.helped") if tag_in(record, "Helped") == "yes" else "")
        if tag_in(record, "Unranked") and tag_in(record, "Time"):
            note = say("unranked." + tag_in(record, "Unranked"))
        note = BODY.shorten(note, (self.layout.width - 20) * (1 if self.layout.short else 2))
        return Row(BODY.shorten(title, 160), self.opens("opening", file, "result"), note, _outcome(record))

    def turn(self, after: "Any") -> None:
        self.navigator.replace("finished", after)


def _who_played(record: str) -> str:
    """The players in seat order, with a crown on those that won."""
    levels, winners = tag_in(record, "Levels").split(), tag_in(record, "Winners").split()
    names = tag_in(record, "Club").split() if tag_in(record, "Seed") else []
    names = names or [_name(record, level, player) for player, level in enumerate(levels, 1)]
    if len(names) < 2:
        return say("finished.you") if tag_in(record, "Time") else ""
    crowned = [icons.CROWN * (str(player) in winners) + name for player, name in enumerate(names, 1)]
    return say("scores.comma").join(crowned)


def _name(record: str, level: str, player: int) -> str:
    if level == PERSON:
        alone = tag_in(record, "Levels").split().count(PERSON) == 1
        return say("finished.you") if alone else say("player.short").format(player)
    if level == LINK:
        return say(LINK)
    if tag_in(record, "Rival"):
        return say("rival." + tag_in(record, "Rival"))
    return say("level." + level) if level in LEVELS or level == ZERO else level[:-3].replace("%20", " ")


def _outcome(record: str) -> str:
    """The time, or how a lone person did, or else the scores. Version 0.1.0 noted only a time."""
    seconds, levels = tag_in(record, "Time").partition(".")[0], tag_in(record, "Levels").split()
    winners = tag_in(record, "Winners").split()
    if seconds.isdigit():
        return "" if tag_in(record, "Unranked") in (CUT, RESUMED) else clock(int(seconds))
    if levels.count(PERSON) != 1 or not winners or len(winners) == len(levels):
        scores = ":".join(tag_in(record, "Scores").split())
        return scores if BODY.width(scores) <= 70 else ""
    return "finished.won" if str(levels.index(PERSON) + 1) in winners else "finished.lost"
