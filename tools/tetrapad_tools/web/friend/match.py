"""One game against a friend, as a link carries it, and whether a link follows on from what is known."""

from binascii import a2b_base64, b2a_base64, crc32

from tetrapad import games
from tetrapad.errors import RuleError
from tetrapad.notation import read_move, write_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game

VERSION = 1
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


class Refusal(Exception):
    """Why a link changes nothing. Its argument is the end of a key in words.js."""


def entries() -> "list[games.Entry]":
    """The games that two can play."""
    return [entry for entry in games.catalogue() if entry.fewest == 2]


def options_of(entry: "games.Entry") -> "list[tuple[str, tuple[str, ...]]]":
    return [(name, values) for name, values in entry.load().options if name != "Players"]


class Match:
    """The game from one side of the table: `player` is whoever holds it. The seed and the settings make the deal."""

    def __init__(self, key: str, game_id: str, seed: int, settings: "list[str]", player: int) -> None:
        """`key` tells it from every other match. `settings` has a value for each of `options_of` its game."""
        self.key = key
        self.game_id = game_id
        self.seed = seed
        self.settings = settings
        self.player = player
        options = options_of(next(entry for entry in entries() if entry.id == game_id))
        chosen = {name: settings[index] for index, (name, values) in enumerate(options) if settings[index] in values}
        if len(key) != 8 or key.strip("0123456789abcdef") or player not in (0, 1) or len(chosen) != len(settings):
            raise ValueError("not a match")
        self.game: Game = games.deal(game_id, seed, chosen)
        self.movers: list[int] = []  # the player who made each move

    def play(self, move: int) -> None:
        mover = self.game.player_of(self.game.turn)
        self.game.play(move)
        self.movers.append(mover)

    def is_my_turn(self) -> bool:
        return not self.game.over and self.game.player_of(self.game.turn) == self.player

    def owes_link(self) -> bool:
        """Whether the friend has something to learn: it is their turn, or the last move of all was made here."""
        return self.movers[-1] == self.player if self.game.over else not self.is_my_turn()

    def after_last_by(self, player: int) -> int:
        """How many moves had been made when a player last moved."""
        return max([0] + [count for count, mover in enumerate(self.movers, 1) if mover == player])

    def text(self, player: int) -> str:
        """The match as one of the players holds it."""
        head = [self.key, self.game_id, str(self.seed), str(player + 1)] + self.settings
        return " ".join(head) + "\n" + " ".join([write_move(move) for move in self.game.moves])

    def link(self) -> str:
        """What follows `#friend=`. It is in base64 so that a chat leaves it whole, and that keeps no secret."""
        data = self.text(1 - self.player).encode()
        body = b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
        return f"{VERSION}.{body}.{crc32(data):08x}"


def from_text(text: str) -> Match:
    """Every move is checked by the rules."""
    try:
        head, moves = text.split("\n")
        key, game_id, seed, player = head.split()[:4]
        match = Match(key, game_id, int(seed), head.split()[4:], int(player) - 1)
    except StopIteration:
        raise Refusal("later")  # a game that this page does not have
    except (ValueError, IndexError):
        raise Refusal("damaged")
    try:
        for word in moves.split():
            match.play(read_move(word))
    except RuleError:
        raise Refusal("illegal")
    return match


def from_link(link: str) -> Match:
    version, body, check = (link.split(".") + ["", ""])[:3]  # a chat may take in the full stop after a link
    if version != str(VERSION):
        raise Refusal("later" if version.isdigit() else "damaged")
    if len(body) % 4 == 1 or any(char not in _BASE64 for char in body):
        raise Refusal("damaged")
    data = a2b_base64((body.replace("-", "+").replace("_", "/") + "=" * (-len(body) % 4)).encode())
    if not data or check != f"{crc32(data):08x}" or max(data) > ord("~"):
        raise Refusal("damaged")
    match = from_text(data.decode())
    if match.owes_link():  # the page makes a link only once its sender has moved
        raise Refusal("damaged")
    return match


def check_follows(known: Match, sent: Match) -> None:
    """A link may only add moves, and only the friend's."""
    if (sent.game_id, sent.seed, sent.settings) != (known.game_id, known.seed, known.settings):
        raise Refusal("deal")
    ours, theirs = known.game.moves, sent.game.moves
    if ours[: len(theirs)] != theirs[: len(ours)]:
        raise Refusal("changed")
    if sent.player != known.player:
        raise Refusal("own")
    if known.game.over:
        raise Refusal("finished")
    if len(theirs) <= len(ours):
        answered = not known.is_my_turn() or len(theirs) < known.after_last_by(1 - known.player)
        raise Refusal("stale" if answered else "seen")
    if known.player in sent.movers[len(ours) :]:
        raise Refusal("not_yours")
