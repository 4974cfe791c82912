"""Who meets whom in each round, the results so far, and the standings."""

from tetrapad_console.session import RESUMED, club_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad.game import Game
    from tetrapad_console.store.saves import Saves

FILE = "club.json"
VERSION = 2
MOST_PLAYERS = 12
UNPLAYED, WON, DRAWN, LOST = ".", "W", "D", "L"
_OPPOSITE = {UNPLAYED: UNPLAYED, WON: LOST, DRAWN: DRAWN, LOST: WON}
_POINTS = {UNPLAYED: 0, WON: 2, DRAWN: 1, LOST: 0}


class League:
    """Players count from 0. Each game that the club has chosen has a table of its own, and `table` is the present one.

    A table has an entry for each pair, such as `"ABE BEA": "W"`: who has seat 1, who has seat 2, and how the first did.
    """

    def __init__(self, stored: "dict[str, Any]") -> None:
        self.names: list[str] = stored.get("names", [])
        self.evening: int = stored.get("evening", 1)
        self.tables: dict[str, dict[str, str]] = stored.get("tables", {})
        self.options: dict[str, dict[str, str]] = stored.get("options", {})  # by game
        self.choose(stored.get("game", "crisis"))
        for one, row in enumerate(stored.get("results", ())):  # version 1 had a grid of letters for its one game
            for other in range(one):
                self.enter(one, other, row[other])

    def stored(self) -> "dict[str, Any]":
        tables = {game: self.tables[game] for game in self.games()}
        stored = {"version": VERSION, "game": self.game, "names": self.names, "evening": self.evening}
        return dict(stored, tables=tables, options=self.options)

    def games(self) -> "list[str]":
        """The present game, and the others that have a result."""
        return [game for game, table in self.tables.items() if game == self.game or set(table.values()) - {UNPLAYED}]

    def choose(self, game: str) -> None:
        """Go to a game's table. Pairs who are new to it get their seats."""
        self.game = game
        self.table = self.tables.setdefault(game, {})
        for one in range(len(self.names)):
            for other in range(one):
                if self._key(one, other) not in self.table and self._key(other, one) not in self.table:
                    self.table[self._key(other, one) if (one + other) % 2 else self._key(one, other)] = UNPLAYED
        while any(self._pass_on_a_start(player) for player in range(len(self.names))):
            pass

    def _key(self, first: int, second: int) -> str:
        return self.names[first] + " " + self.names[second]

    def _pass_on_a_start(self, giver: int) -> bool:
        """Even out seat 1, by swapping seats along a chain of games to come that ends at someone who has it less."""
        players = range(len(self.names))
        starts = [sum(self._key(one, other) in self.table for other in players) for one in players]
        chains, reached = [[giver]], [giver]
        for chain in chains:
            if starts[chain[-1]] < starts[giver] - 1:
                for first, second in zip(chain, chain[1:]):
                    self.table[self._key(second, first)] = self.table.pop(self._key(first, second))
                return True
            for other in players:
                if other not in reached and self.table.get(self._key(chain[-1], other)) == UNPLAYED:
                    reached.append(other)
                    chains.append(chain + [other])
        return False

    def add(self, name: str) -> None:
        """Someone may come late: the rounds are drawn again, and the results stand."""
        self.names.append(name)
        self.choose(self.game)

    def remove(self, player: int) -> None:
        name = self.names.pop(player)
        for game, table in list(self.tables.items()):
            self.tables[game] = {pair: result for pair, result in table.items() if name not in pair.split()}
        self.choose(self.game)

    def result(self, one: int, other: int) -> str:
        """How `one` did against `other`."""
        return self.table.get(self._key(one, other)) or _OPPOSITE[self.table.get(self._key(other, one), UNPLAYED)]

    def enter(self, one: int, other: int, result: str) -> None:
        if self._key(one, other) in self.table:
            self.table[self._key(one, other)] = result
        else:
            self.table[self._key(other, one)] = _OPPOSITE[result]

    def enter_game(self, game: "Game") -> bool:
        """Enter a game that this evening dealt, in that game's table, unless its players have a result there."""
        players = [self.names.index(name) for name in club_names(game) if name in self.names]
        tonight = game.tags.get("Evening", "1") == str(self.evening) and game.tags.get("Unranked") != RESUMED
        if len(set(players)) != 2 or not tonight or game.tags.get("Helped") == "yes":
            return False
        chosen, (one, other), winners = self.game, players, game.winners()
        self.choose(game.id)
        new = self.result(one, other) == UNPLAYED
        if new:
            self.table.pop(self._key(other, one), None)  # the seats may have been drawn again since it was dealt
            self.table[self._key(one, other)] = WON if winners == [0] else LOST if winners == [1] else DRAWN
        self.choose(chosen)
        return new

    def clear(self) -> None:
        """Begin a new evening."""
        self.evening += 1
        self.tables = {}
        self.choose(self.game)

    def played(self) -> int:
        return sum(result != UNPLAYED for result in self.table.values())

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
                pairs.append((one, other) if self._key(one, other) in self.table else (other, one))
        return pairs

    def round_due(self) -> int:
        """The first round that has a game left to play, or else the last."""
        for number in range(self.rounds()):
            if any(self.result(one, other) == UNPLAYED for one, other in self.pairs(number)):
                return number
        return self.rounds() - 1

    def standings(self) -> "list[tuple[int, int, int]]":
        """Each player's place, number and points, best first. Games between those who are level break a tie."""
        players = range(len(self.names))
        points = [sum(_POINTS[self.result(one, other)] for other in players) for one in players]
        merit = [
            (points[one], sum(_POINTS[self.result(one, other)] for other in players if points[other] == points[one]))
            for one in players
        ]
        return sorted((1 + sum(1 for other in merit if other > merit[one]), one, points[one]) for one in players)


def load(saves: "Saves") -> League:
    return League(saves.read_json(FILE, VERSION))


def save(saves: "Saves", league: League) -> bool:
    return saves.write_json(FILE, league.stored())
