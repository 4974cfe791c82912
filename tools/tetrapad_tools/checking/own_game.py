"""`tetrapad check` on a game: every test in turn, and a report that a beginner can act on."""

import _thread
import ast
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tetrapad import bots
from tetrapad.blame import locate
from tetrapad.errors import RecordError
from tetrapad.game import Game
from tetrapad.games.own import BrokenGame, OwnEntry
from tetrapad.notation import read_move, write_move
from tetrapad_console.gfx.font import BODY
from tetrapad_tools import own_files
from tetrapad_tools.checking import secrets, source
from tetrapad_tools.checking.explaining import explain, quote
from tetrapad_tools.checking.fault import Fault
from tetrapad_tools.checking.random_play import play_through
from tetrapad_tools.checking.settings import each_setting
from tetrapad_tools.errors import NO, CommandError

GAMES = 10  # at least: each setting gets one
PATIENCE = 30.0  # seconds for one game
_SHOWN_MOVES = 12
_FIRST_PAGE = 130


def check(path: str) -> str:
    """What went well, or else a CommandError that says what did not."""
    played: list[Game] = []
    with _explained(path, []):
        entry = OwnEntry(path)
        source.check(path, entry.rules)
        _check_how_to_play(entry.rules)
    settings = each_setting(entry.rules)
    with own_files.using([path]):
        for seed in range(max(GAMES, len(settings))):
            current: list[Game] = []
            with _explained(path, current):
                current.append(entry.deal(seed, settings[seed % len(settings)]))
                play_through(current[0], seed)
            with _explained(path, []):
                if seed < len(settings):
                    secrets.check_deals(entry, settings[seed])
                secrets.check_guesses(current[0])
            with _explained(path, current):
                _ask_the_computer(current[0], seed)
            played += current
    return _summary(path, played) + _missing_glyphs(path)


def _missing_glyphs(path: str) -> str:
    tree = ast.parse(Path(path).read_bytes())
    texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    missing = sorted({char for char in "".join(texts) if char > "~" and BODY.glyph(ord(char))[0] != ord(char)})
    return f"\nThe console's font lacks these characters, and will show a box for each: {' '.join(missing)}" * bool(
        missing
    )


@contextmanager
def _explained(path: str, current: list[Game]) -> Iterator[None]:
    """Turn whatever goes wrong into the report. `current` holds the game being played, once there is one."""
    try:
        with _patience(path):
            yield
    except (Exception, SystemExit) as error:
        if isinstance(error, BrokenGame) and len(error.args) == 1:
            raise
        cause = error.args[1] if isinstance(error, BrokenGame) else error
        fault = cause if isinstance(cause, Fault) else explain(cause, path)
        problem = fault.problem if fault.problem.startswith(path) else f"{path}: {fault.problem}"
        raise CommandError("\n".join([problem, fault.advice, *map(_when, current)]), NO) from None


@contextmanager
def _patience(path: str) -> Iterator[None]:
    """Stop a loop that never ends, in the way that Ctrl-C would."""
    expired = threading.Event()

    def interrupt() -> None:
        expired.set()
        _thread.interrupt_main()

    # A program that is started in the background ignores Ctrl-C, and so would ignore this too.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(PATIENCE, interrupt)
    timer.start()
    try:
        yield
    except KeyboardInterrupt as stop:
        if not expired.is_set():
            raise
        line = locate(stop, path)[1]
        raise Fault(
            f"It was still busy after {PATIENCE:g} seconds{f', on line {line}' if line else ''}.{quote(stop, path)}",
            "Look for a loop that never ends. If there is none, the game is too slow for the console.",
        ) from None
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


def _check_how_to_play(rules: type[Game]) -> None:
    if not all(isinstance(paragraph, str) for paragraph in rules.rules):
        raise Fault("rules has something in it that is not text.", 'Write it like rules = ["Touch a piece."]')
    if rules.rules and len(rules.rules[0]) > _FIRST_PAGE:
        raise Fault(
            f"The first paragraph of rules has {len(rules.rules[0])} letters, and its page has room for {_FIRST_PAGE}.",
            'Move the rest to later pages, like rules = ["The main idea.", "More about it."]',
        )
    for word in rules.picture.split():
        try:
            read_move(word.lstrip("*!"))
        except RecordError as error:
            raise Fault(f'picture has "{word}": {error}.', 'Write it like picture = "a1L0/r *c1O0/o"') from error


def _ask_the_computer(game: Game, seed: int) -> None:
    """One move, at one of its levels, from the middle of the game that has been played."""
    if game.seats > 1 and game.moves:
        middle = game.copy()
        middle.undo(len(game.moves) - len(game.moves) // 2)
        middle.play(bots.best(middle, seed, level=1 + seed % 3))


def _when(game: Game) -> str:
    words = [write_move(move) for move in game.moves[-_SHOWN_MOVES:]]
    if not words:
        return "This showed before the first move."
    return f"This showed after move {len(game.moves)}: {'... ' * (len(game.moves) > len(words))}{' '.join(words)}"


def _summary(path: str, played: list[Game]) -> str:
    lengths = [len(game.moves) for game in played]
    span = f"{min(lengths)} to {max(lengths)}" if min(lengths) < max(lengths) else str(lengths[0])
    lines = [
        f"{path} works. It was played {len(played)} times at random, for {span} moves.",
        "Legal moves, forbidden moves, undo and saving all behaved.",
    ]
    players = max(game.players for game in played)
    if players > 1:
        wins = [sum(game.winners() == [player] for game in played) for player in range(players)]
        shares = ", ".join(f"player {player + 1} won {count}" for player, count in enumerate(wins))
        lines.append(f"Of those games, {shares}, and {len(played) - sum(wins)} had no single winner.")
    return "\n".join(lines)
