"""A game built from parts, with no code. Its rules are in its House tag, so its record is all that anyone needs."""

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.errors import RecordError
from tetrapad.game import Game
from tetrapad.games import house_words
from tetrapad.games.house_parts import STARTER, read_parts, write_parts
from tetrapad.games.house_referee import MUST, NEVER, Referee
from tetrapad.hand import Hand
from tetrapad.notation import read_group, write_group
from tetrapad.pieces import KINDS, LETTERS, T
from tetrapad.tags import Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from tetrapad.chance import Chance

_SET = [6 if kind == T else 5 for kind in range(KINDS)]


class HouseEntry(games.Entry):
    """One set of house rules: the Title, Players and House among some tags."""

    def __init__(self, values: "Mapping[str, str]") -> None:
        tags = Tags(values)
        tags["House"] = tags.get("House", STARTER)
        self.parts = read_parts(tags)
        players = tags.number("Players", 2, 5)
        title = tags.get("Title") or games.title_of(games.HOUSE)
        super().__init__(games.HOUSE, "", players, players, title, "A game of house rules")
        self.tags = Tags({name: tags[name] for name in ("Title",) if tags.get(name)}).values
        self.tags["Players"] = str(players)
        self.tags["House"] = write_parts(self.parts)

    def load(self) -> "type[Game]":
        class Described(House):
            rules = house_words.describe(self.parts)
            picture = house_words.picture(Referee(self.parts))

        return Described


class House(Game):
    hides_backs = False

    @classmethod
    def deal(cls, tags: Tags, chance: "Chance") -> None:
        if read_parts(tags)["pieces"] == "dealt" and not tags.get("Hands"):
            letters = list(write_group(_SET))
            chance.shuffle(letters)
            seats = range(tags.number("Players", 2, 5))
            tags["Hands"] = " ".join("".join(sorted(letters[7 * seat : 7 * seat + 7])) for seat in seats)

    def set_up(self) -> None:
        parts = read_parts(self.tags)
        self.tags["House"] = write_parts(parts)
        self.referee = Referee(parts)
        self.seats = self.tags.number("Players", 2, 5)
        self.stocks = self._stocks(parts["pieces"])  # by seat, how many of each kind
        if parts["flip"] == "yes":
            self.faces = (mv.FACE_UP, mv.FACE_DOWN)
        self.passes = parts["end"] != "first-out"
        number, _, unit = parts["end"].partition("-")
        self.rounds = int(number) if unit == "rounds" else 0
        self.target = int(number) if unit == "points" else 0
        self.totals = [0] * self.seats
        self.round = 1
        self._offer(0)

    def _stocks(self, pieces: str) -> "list[bytearray]":
        if pieces == "shared":
            return [bytearray(_SET)] * self.seats  # one stock under every seat's name
        groups = self.tags.words("Hands") if pieces == "dealt" else [LETTERS] * self.seats
        try:
            stocks = [bytearray(read_group(group)) for group in groups if len(group) == 7]
        except RecordError as error:
            raise self.tags.error("Hands", f"has a wrong letter: {error}")
        if not len(stocks) == len(groups) == self.seats:
            raise self.tags.error("Hands", "must be seven letters for each player")
        if any(sum(stock[kind] for stock in stocks) > _SET[kind] for kind in range(KINDS)):
            raise self.tags.error("Hands", "has more of one piece than the set has")
        if pieces == "dealt":
            self.tags["Hands"] = " ".join(write_group(stock) for stock in stocks)
        return stocks

    def _offer(self, seat: int) -> None:
        self.turn = seat
        self.hand = Hand()
        for kind in range(KINDS):
            self.hand.add(kind, seat + 1, self.stocks[seat][kind])
        self.near, self.banned = self.referee.limits(self.board, seat + 1)

    def forbids(self, move: int) -> "str | None":
        return self.referee.forbids(move, self.near, self.banned)

    def preview(self, move: int) -> int:
        return self.referee.points(self.board, self.coloured(move))

    def counted(self, move: int, found: bytearray) -> int:
        count = 0
        for index in range(self.board.touching(move, found, False)):
            if self.referee.worth(self.board, found[index], self.turn + 1):
                found[count] = found[index]
                count += 1
        return count

    def apply(self, move: int) -> None:
        self.totals[self.turn] += self.preview(move)  # lines and holes are counted before the piece is down
        super().apply(move)

    def placed(self, move: int) -> None:
        self.stocks[self.turn][mv.kind_of(move)] -= 1
        for skipped in range(self.seats):
            seat = (self.turn + 1) % self.seats
            if seat == 0:
                if self.round == self.rounds or 0 < self.target <= max(self.totals):
                    break
                self.round += 1
            self._offer(seat)
            if self.can_place():
                self.notice = "No spot: one seat passes" if skipped else ""
                return
            if not self.passes:
                break
        self.over = True

    def scores(self) -> "list[int]":
        return self.totals[:]

    def prompt(self) -> str:
        if self.near is not None:
            return MUST[self.referee.must]
        return "Choose a piece" if self.banned is None else NEVER[self.referee.never]

    def panels(self) -> "list[tuple[Any, ...]]":
        if self.rounds:
            return [("seats",), ("number", "Round", f"{self.round}/{self.rounds}")]
        if self.target:
            return [("seats",), ("number", "Goal", self.target)]
        return [("seats",), ("number", "Left", self.hand.total())]
