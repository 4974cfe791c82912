"""A series of games. Each deal is played once for each bot, with the bots moved round one seat each time."""

import os
import random
import signal
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tetrapad import games, records
from tetrapad.bots.pupil import BotError
from tetrapad.chance import Chance
from tetrapad.game import Game
from tetrapad.games import own
from tetrapad_tools.arena import openings
from tetrapad_tools.arena.players import player_named
from tetrapad_tools.counting.progress import progress_bar
from tetrapad_tools.errors import CommandError

MOST_MOVES = 1000  # of one game


@dataclass(frozen=True)
class Outcome:
    number: int  # of the game in its series, from 0
    seating: list[int]  # for each seat, which bot had it
    shares: list[float]  # for each seat, its side's share of the win
    scores: list[int]
    leads: list[int]  # for each seat, as `Game.lead` gives it
    moves: list[int]
    forfeit: tuple[int, str] | None  # the bot that failed, and how
    record: str


def count_different(outcomes: Iterable[Outcome]) -> int:
    """A game repeats another if its moves and scores are the same, whichever bots had the seats."""
    return len({(*outcome.moves, *outcome.scores) for outcome in outcomes})


def describe_count(outcomes: Sequence[Outcome]) -> str:
    different = count_different(outcomes)
    return f"{len(outcomes)} games" + (f" (only {different} different)" if different < len(outcomes) else "")


@dataclass(frozen=True)
class Series:
    game_id: str
    settings: dict[str, str]
    bots: Sequence[str]
    seed: int = 0
    varied: bool = False  # each deal also has its own opening, drawn by lot

    def deal(self, number: int = 0) -> Game:
        return games.deal(self.game_id, self.seed + number // len(self.bots), self.settings)

    def has_deal(self) -> bool:
        """Whether chance sets these games up differently."""
        return len({records.write(self.deal(number * len(self.bots))) for number in range(20)}) > 1

    def play(self, number: int) -> Outcome:
        game = self.deal(number)
        seating = [(game.player_of(seat) + number) % len(self.bots) for seat in range(game.seats)]
        sides = [game.side_of(seat) for seat in range(game.seats)]
        players = {}
        forfeit = None
        lots = Chance(self.seed + number // len(self.bots))
        moves_on: Counter[int] = Counter()  # each of the game's boards
        while not game.over and not forfeit:
            if len(game.moves) >= MOST_MOVES:
                raise CommandError(f"a game of {game.id} was not over after {MOST_MOVES} moves")
            board = game.boards.index(game.board) if game.board in game.boards else 0
            moves_on[board] += 1
            if self.varied and moves_on[board] <= openings.MOVES and (move := openings.draw(game, lots)):
                game.play(move)
                continue
            bot = seating[game.turn]
            seed = self.seed_for(number, len(game.moves))
            try:
                if bot not in players:
                    random.seed(seed)  # a file may draw lots as it loads
                    players[bot] = player_named(self.bots[bot])
                game.play(players[bot](game, seed))
            except BotError as error:
                forfeit = bot, str(error)
                game.tags["Forfeit"] = f"seat {game.turn + 1}"
        winners = set(sides) - {sides[game.turn]} if forfeit else {sides[seat] for seat in game.best_seats()}
        for seat, bot in enumerate(seating):
            game.tags[f"Seat{seat + 1}"] = self.bots[bot]
        return Outcome(
            number,
            seating,
            [(side in winners) / max(len(winners), 1) for side in sides],
            game.scores(),
            [game.lead(seat) for seat in range(game.seats)],
            game.moves,
            forfeit,
            records.write(game),
        )

    def seed_for(self, number: int, moves: int) -> int:
        return (self.seed * 1_000_003 + number) * MOST_MOVES + moves

    def outcomes(self, count: int, jobs: int) -> Iterator[Outcome]:
        """In order, and the same however many processes share the work."""
        yield from progress_bar(self._played(count, min(jobs or os.cpu_count() or 1, count)), total=count, unit="game")

    def _played(self, count: int, jobs: int) -> Iterator[Outcome]:
        if jobs == 1:
            yield from map(self.play, range(count))
            return
        from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

        pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(own.files[:],))
        try:
            yield from pool.map(self.play, range(count))
        except BrokenProcessPool:
            raise CommandError("a bot ended its whole process, or ran out of memory") from None
        finally:
            pool.shutdown(cancel_futures=True)


def _start_worker(own_files: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command itself to report, once
    own.files[:] = own_files
