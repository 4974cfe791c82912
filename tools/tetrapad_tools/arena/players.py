"""The one place where a bot's name becomes a player."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial

from tetrapad import bots
from tetrapad.bots import pupil
from tetrapad.game import Game
from tetrapad_tools.arena import zero
from tetrapad_tools.errors import CommandError

Player = Callable[[Game, int], int]  # from a game and a seed to a legal move. It may raise pupil.BotError

PATIENCE = 30  # seconds that a file may take over one move


class OutOfTime(BaseException):
    """No Exception, so that a bot that catches its own errors does not catch this."""


def player_named(name: str) -> Player:
    """A player for one game. A file is run afresh, so that no game depends on the one before."""
    if name.isdecimal():
        if not 1 <= int(name) <= bots.MOST_LEVEL:
            raise CommandError(f"a level is from 1 to {bots.MOST_LEVEL}, not {name}")
        return partial(bots.best, level=int(name))
    if zero.is_zero(name):
        return zero.player_for(name, many=True)
    if name.lower().endswith(".py"):
        with _supervised(name):
            return partial(_ask, pupil.load(name))
    raise CommandError(f'"{name}" is no bot: give a level from 1 to {bots.MOST_LEVEL}, zero, or a .py or .zero file')


def _ask(bot: pupil.Bot, game: Game, seed: int) -> int:
    with _supervised(bot.path):
        return pupil.ask(bot, game, seed)


@contextmanager
def _supervised(path: str) -> Iterator[None]:
    """Keep what a file prints out of the results, and stop it if it never ends. Windows has no alarm to do that."""

    def ring(*_: object) -> None:
        raise OutOfTime

    has_alarm = hasattr(signal, "SIGALRM")
    if has_alarm:
        before = signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, PATIENCE)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except OutOfTime:
        raise pupil.BotError(f"{path}: no answer in {PATIENCE} seconds") from None
    finally:
        if has_alarm:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, before)
