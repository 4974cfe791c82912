"""Who meets whom in each round, the results so far, and the standings."""

from tetrapad_console.session import club_names
from tetrapad_console.store import scores
from tetrapad_console.store.saves import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.game import Game
    from tetrapad_console.store.saves import Saves

FILE = "club.json"
MOST_PLAYERS = 12
UNPLAYED, WON, DRAWN, LOST = ".", "W", "D", "L"
_OPPOSITE = {UNPLAYED: UNPLAYED, WON: LOST, DRAWN: DRAWN, LOST: WON}
_POINTS = {UNPLAYED: 0, WON: 2, DRAWN: 1, LOST: 0}


class League:
    """Players count from 0. `results[one][other]` is a letter for how `one` did against `other`."""

    def __init__(self, stored: "dict[str, Any]") -> None:
        self.game: str = stored.get("game", "crisis")
        self.names: list[str] = stored.get("names", [])
        self.results: list[str] = stored.get("results", [])

    def stored(self) -> "dict[str, Any]":
        return {"version": VERSION, "game": self.game, "names": self.names, "results": self.results}

    def add(self, name: str) -> None:
        """Someone may come late: the rounds are drawn again, and the results stand."""
        self.names.append(name)
        self.results = [row + UNPLAYED for row in self.results] + [UNPLAYED * len(self.names)]

    def remove(self, player: int) -> None:
        del self.names[player]
        del self.results[player]
        self.results = [row[:player] + row[player + 1 :] for row in self.results]

    def enter(self, one: int, other: int, result: str) -> None:
        for player, rival, letter in ((one, other, result), (other, one, _OPPOSITE[result])):
            row = self.results[player]
            self.results[player] = row[:rival] + letter + row[rival + 1 :]

    def clear(self) -> None:
        self.results = [UNPLAYED * len(self.names)] * len(self.names)

    def played(self) -> int:
        return sum(len(row) - row.count(UNPLAYED) for row in self.results) // 2

    def rounds(self) -> int:
        return len(self.names) - 1 | 1

    def pairs(self, number: int) -> "list[tuple[int, int]]":
        """The games of a round, each with its first player first.

        Players meet in the round that their numbers add up to, counting round a circle. That leaves one of them
        over, who meets the last player if the numbers are even, and otherwise rests.
        """
        circle = self.rounds()
        pairs = []
        for one in range(circle):
            other = (number - one) % circle
            if one == other and circle < len(self.names):
                other = circle
            if one < other:
                pairs.append((one, other) if (one + other) % 2 else (other, one))  # each starts half of their games
        return pairs

    def round_due(self) -> int:
        """The first round that has a game left to play, or else the last."""
        for number in range(self.rounds()):
            if any(self.results[one][other] == UNPLAYED for one, other in self.pairs(number)):
                return number
        return self.rounds() - 1

    def standings(self) -> "list[tuple[int, int, int]]":
        """Each player's place, number and points, best first. Games between those who are level break a tie."""
        players = range(len(self.names))
        points = [sum(_POINTS[letter] for letter in row) for row in self.results]
        merit = [
            (points[one], sum(_POINTS[self.results[one][other]] for other in players if points[other] == points[one]))
            for one in players
        ]
        return sorted((1 + sum(1 for other in merit if other > merit[one]), one, points[one]) for one in players)


def load(saves: "Saves") -> League:
    return League(scores.load(saves, FILE))


def save(saves: "Saves", league: League) -> bool:
    return saves.write_json(FILE, league.stored())


def enter_game(saves: "Saves", game: "Game") -> bool:
    """Enter the result of a game whose Club tag names its players, unless the table has one already."""
    league = load(saves)
    players = [league.names.index(name) for name in club_names(game) if name in league.names]
    if game.id == league.game and len(set(players)) == len(players) == 2:
        one, other = players
        if league.results[one][other] == UNPLAYED:
            winners = game.winners()
            league.enter(one, other, WON if winners == [0] else LOST if winners == [1] else DRAWN)
            return save(saves, league)
    return True
