"""An invitation: one console offers a game's number, and the other fetches its record, a few bytes at a time."""

from binascii import crc32

from tetrapad import games, records
from tetrapad_console.link.wire import ASK, CALL, DATA, INVITE, NO_FILE, PLAY, TEXT, UNREADABLE
from tetrapad_console.session import LINK, PERSON, RESUMED, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.link.wire import Wire

MOST_BYTES = 3000
# These would allow help, or count a game where it does not belong.
_NOT_SHARED = ("Practice", "Journey", "Club", "Evening", "Rival", "Scores", "Winners", "Time", "TurnLeft", "Race")


def is_number(word: str) -> bool:
    return 0 < len(word) <= 10 and not word.strip("0123456789") and int(word) < 1 << 30


def prepare(game: "Game", number: int) -> bool:
    """Give a game a number, unless it has one that the other console may know. Returns whether it is new."""
    tags = game.tags
    new = not is_number(tags.get("Link")) or tags.get("Unranked") == RESUMED
    tags["Link"] = str(number if new else int(tags["Link"]))
    if game.seats > 1:
        _strip(game)
        tags["Levels"] = " ".join(Session(game).levels)
    return new


def _strip(game: "Game") -> None:
    for name in _NOT_SHARED:
        game.tags.values.pop(name, None)
    game.tags["Unranked"] = LINK


class Offer:
    def __init__(self, wire: "Wire", game: "Game") -> None:
        self.wire = wire
        self.number = int(game.tags["Link"])
        levels = game.tags["Levels"]
        game.tags["Levels"] = " ".join([PERSON if level == LINK else LINK for level in levels.split()])
        text = records.write(game).encode()
        game.tags["Levels"] = levels
        self._text = _checksum(text) + text
        self.joined = False
        self.refused = ""
        wire.say(INVITE, self.number)

    def review(self) -> None:
        wire = self.wire
        ours = wire.kind and wire.number == self.number
        if ours:
            self.joined = wire.kind in (INVITE, CALL, PLAY)
            self.refused = self.refused or wire.refusal()
        if self.refused:
            wire.say(0)
        elif ours and wire.kind == ASK:
            size = min(len(self._text), MOST_BYTES + 1)
            wire.say(TEXT, self.number, wire.first, size, self._text[wire.first : wire.first + DATA])
        else:
            wire.say(INVITE, self.number)

    def has_rival(self) -> bool:
        """Whether the other console is inviting this one to another game."""
        return self.wire.kind in (INVITE, CALL) and self.wire.number != self.number


class Fetch:
    """It ends with a `game`, or with the `reason` to say NO."""

    def __init__(self, wire: "Wire", number: int) -> None:
        self.wire = wire
        self.number = number
        self.text = b""
        self.game: Game | None = None
        self.reason = 0
        wire.say(ASK, number)

    def review(self) -> None:
        wire = self.wire
        if self.game or self.reason or (wire.kind, wire.number, wire.first) != (TEXT, self.number, len(self.text)):
            return
        self.text += wire.data
        if wire.second > MOST_BYTES:
            self.reason = UNREADABLE
        elif len(self.text) >= wire.second:
            text = self.text[8 : wire.second]
            if self.text[:8] == _checksum(text):
                self._read_record(text)
                return
            self.text = b""  # the other console began again with a later record
        wire.say(ASK, self.number, len(self.text))

    def _read_record(self, text: bytes) -> None:
        try:
            self.game = _checked(records.read(text.decode()), self.number)
        except ValueError as error:  # which every RuleError is
            self.reason = NO_FILE if error.args and error.args[-1] in ("Game", "Rules") else UNREADABLE


def _checksum(text: bytes) -> bytes:
    return ("%08x" % crc32(text)).encode()


def _checked(game: "Game", number: int) -> "Game":
    """The reader has checked the rules' own tags and every move. This checks what the console reads."""
    tags = game.tags
    levels = tags["Levels"].split()
    if set(levels) != {PERSON, LINK} or len(levels) != max(game.players, 2) or tags["Link"] != str(number):
        raise ValueError
    if game.over or not is_number(tags["Link"]):
        raise ValueError
    if game.id.startswith(games.OWN):
        entry = games.entry_of(game)
        if not entry or tags.get("Rules") != entry.tags["Rules"]:
            raise ValueError("Rules")
    tags["Levels"] = " ".join(levels)
    if game.seats > 1:
        _strip(game)
        return game
    from tetrapad_console.link import race

    if tags["Race"] not in race.LENGTHS or tags.get("Times") or tags.get("Rounds") or not is_number(tags["Seed"]):
        raise ValueError
    ours = race.deal(tags.values)
    if ours.tags["Code"] != tags["Code"]:
        raise ValueError
    return ours
