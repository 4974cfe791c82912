"""A game at the table: who plays it, its clock, and whether it is only practice. All of it fits in a record."""

from collections import OrderedDict

from tetrapad import games
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.game import Game

    Packed = tuple[Any, ...]

PERSON = "0"  # in place of a computer player's level, or the file name of a pupil's bot
BOTS = "bots"  # the folder, among the saves, that holds those files
LEVELS = ("1", "2", "3", "4", "5")
ZERO = "zero"  # the computer player that taught itself
LINK = "link"  # a player on the other console. It is also a linked game's Unranked tag, and the phrase for a friend
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ."  # of a player's initials
# Values of the Unranked tag, which says why a game can set no record.
CUT = "cut"  # the console stopped while a clock ran, so time on show is missing
SEEN = "seen"  # the player has met this puzzle before
RESUMED = "resumed"  # it was played on from a record
STAND_IN = "stand-in"  # a bot failed, and level 1 took its seat
OLD = "old"  # its clock began at the first move
_LONGEST_MS = 999_999_000  # stays a small integer


class Session:
    def __init__(self, game: "Game") -> None:
        """The rest is read from the game's tags, so that any record can be played on."""
        self.game = game
        tags = game.tags
        several = game.seats > 1  # in a game for one, the computer neither takes the seat nor moves when time is up
        words = ((tags.get("Levels").split() if several else []) + [PERSON] * game.players)[: game.players]
        self.levels = [word if word in LEVELS + (ZERO, LINK) or word.endswith(".py") else PERSON for word in words]
        # Which player of the set-up has seat 1.
        self.first = 1 if tags.get("Swapped").lower() == "yes" else max(_whole(tags.get("Starter")) - 1, 0)
        self.turn_ms = min(_whole(tags.get("TurnClock")), 3600) * 1000 if several else 0
        self.practice = tags.get("Practice").lower() == "yes"
        self.seed = _whole(tags.get("Seed"))
        self.turn_left = min(_whole(tags.values.pop("TurnLeft", "")) or self.turn_ms, self.turn_ms)
        seconds, _, fraction = tags.get("Time", "0").strip().partition(".")  # a chip's floats are too coarse
        self.elapsed = min(int(seconds + (fraction + "000")[:3]), _LONGEST_MS)

    def level_of(self, seat: int) -> str:
        return self.levels[self.game.player_of(seat)]

    def is_person(self, seat: int) -> bool:
        return self.level_of(seat) == PERSON

    def people(self) -> "list[int]":
        """The players who are people."""
        return [player for player, level in enumerate(self.levels) if level == PERSON]

    def number_of(self, player: int) -> int:
        """What a player is called on the screen."""
        return (player + self.first) % self.game.players + 1

    def name_of(self, player: int) -> str:
        """A club player's initials, or the name of a rival or a linked friend. Anyone else has none, and gets ""."""
        if self.levels[player] == LINK:
            return say(LINK) if self.levels.count(LINK) == 1 else say("player.short").format(self.number_of(player))
        names, rival = club_names(self.game), "rival." + self.game.tags.get("Rival")
        if names:
            return names[player]
        return say(rival) if self.levels[player] != PERSON and say(rival) != rival else ""

    def unranked(self) -> str:
        return self.game.tags.get("Unranked")

    def has_clock(self) -> bool:
        """Whether time on show counts."""
        return (self.game.timed or self.turn_ms > 0) and not self.game.over

    def run_clock(self, ms: int) -> None:
        if self.game.timed and not self.game.over and not self.game.awaits_friend:
            self.elapsed = min(self.elapsed + ms, _LONGEST_MS)

    def allows_help(self) -> bool:
        """Undo would show a card early or cancel a binding lift, so against others it is for practice only."""
        return self.game.seats == 1 or self.practice

    def can_undo(self) -> bool:
        return self.allows_help() and self._last_choice() >= 0

    def undo(self) -> None:
        """Go back to the last move that a person made."""
        self.game.undo(len(self.game.moves) - self._last_choice())
        if self.game.seats > 1:
            self.mark_helped()

    def mark_helped(self) -> None:
        self.game.tags["Helped"] = "yes"

    def _last_choice(self) -> int:
        """How many moves came before the last one by a person, or -1 if there is none."""
        if len(self.people()) == self.game.players:
            return len(self.game.moves) - 1
        again = type(self.game)(self.game.tags)
        last = -1
        for count, move in enumerate(self.game.moves):
            if self.is_person(again.turn):
                last = count
            again.apply(move)
        return last

    def note_time(self) -> None:
        if self.game.timed:
            self.game.tags["Time"] = f"{self.elapsed // 1000}.{self.elapsed % 1000:03}"

    def record(self, running: bool = False) -> str:
        """With `running`, it is for reading after a power cut, by when a clock will have run on."""
        from tetrapad import records  # only now, so that it is not in memory while the computer thinks

        game, tags = self.game, self.game.tags
        self.note_time()
        game.tags = tags.copy()  # what follows is true of this record, and not of the game
        try:
            if self.turn_left < self.turn_ms and not game.over:
                game.tags["TurnLeft"] = str(max(self.turn_left, 1))
            if running and self.has_clock() and not self.unranked():
                game.tags["Unranked"] = CUT
            return records.write(game)
        finally:
            game.tags = tags


def pack(game: "Game") -> "Packed":
    """A game's tags and moves, which is how it goes from screen to screen. That keeps no module in memory.

    Someone's own game brings its class too, since its file may have been edited by the time that it is unpacked.
    """
    own = (type(game),) if game.id.startswith(games.OWN) else ()
    return (list(game.tags.values.items()), game.moves[:]) + own


def unpack(packed: "Packed", count: "int | None" = None) -> "Game":
    """The game after its first `count` moves, or after all of them."""
    from tetrapad.tags import Tags

    tags = OrderedDict(packed[0])
    game: Game = packed[2](Tags(tags)) if packed[2:] else games.start(tags)
    for move in packed[1][:count]:
        game.apply(move)
    return game


def club_names(game: "Game") -> "list[str]":
    """The two players of a game that the club table dealt. Any other Club tag is someone's own, and names nobody."""
    names = game.tags.get("Club").split()
    initials = [name for name in names if len(name) == 3 and not name.strip(LETTERS)]
    return names if len(initials) == len(names) == game.players == 2 and game.tags.get("Seed") else []


def _whole(word: str) -> int:
    """A tag that only the console writes. If someone has spoilt it, the game can still be played."""
    return int(word) if 0 < len(word) <= 10 and not word.strip("0123456789") else 0
