"""Computer players. A game names its strategy, which is loaded only when that game needs a move.

A strategy is made from a game and a `Chance`, with two generators that yield between slices of work:
`choose(level)` returns a move, and after it `worth(move)` says how the mover stands after any move, looking as far
ahead as `choose` did.
"""

from tetrapad.chance import Chance
from tetrapad.errors import RuleError
from tetrapad.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any, TypeVar

    Result = TypeVar("Result")
    Sliced = Generator[None, None, Result]

LEVELS = 5  # on the console
MOST_LEVEL = 9  # each level above the console's does three times the work of the one below
ZERO = "zero"  # in place of a level: the player that taught itself
POINT = 64  # values are in parts of a point, so that they are whole numbers

_WARY = "tetrapad.bots.edited:Wary"


def think(game: Game, seed: int, level: "int | str" = 2) -> "Iterator[int | None]":
    """Yield None between slices of work, and last of all a move for the seat whose turn it is."""
    if game.over:
        raise RuleError("the game is over")
    if level == ZERO:
        from tetrapad.zero import player

        yield from player.think(game, seed)
        return
    if isinstance(level, str) or not 1 <= level <= MOST_LEVEL:
        raise RuleError(f"a level is from 1 to {MOST_LEVEL}, not {level}")
    yield from is_edited(game)
    move = yield from strategy_for(game, seed).choose(level)
    if game.why_not(move):
        game.edited = True  # in a way that the samples did not show
        move = yield from strategy_for(game, seed).choose(level)
    yield game.canonical(move)


def best(game: Game, seed: int, level: "int | str" = 2) -> int:
    """The move that `think` ends with, for a caller that can wait."""
    return next(move for move in think(game, seed, level) if move is not None)


def is_edited(game: Game) -> "Sliced[bool]":
    """Whether a game's rules differ from those that its strategy and zero copied. The game remembers the answer."""
    if game.edited is None:
        from tetrapad.bots.samples import differ

        game.edited = yield from differ(game)
    return game.edited


def finish(work: "Sliced[Result]") -> "Result":
    """What sliced work returns, for a caller that can wait."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


def learned(game_id: str) -> bool:
    """Whether there are weights with which zero can play a game. They are not read."""
    from tetrapad.zero.weights import find

    return find(game_id) is not None


def chance_for(seed: int) -> Chance:
    # Given the seed that dealt the game, a plain Chance would "guess" the very cards that were dealt.
    return Chance(seed ^ 0x2B075EED)


def strategy_for(game: Game, seed: int) -> "Any":
    """A strategy at work on its own copy of the game, in which whatever the mover may not see is a guess."""
    # A variant does not inherit its parent's strategy, which would play to the parent's rules.
    source = _WARY if game.edited else type(game).__dict__.get("strategy", Game.strategy)
    module, _, name = source.partition(":")
    chance = chance_for(seed)
    return getattr(__import__(module, None, None, [name]), name)(game.seen_by(game.turn, chance), chance)


def effort(level: int, amounts: "tuple[int, int, int]") -> int:
    """The work that a level may do, given the amounts for levels 3, 4 and 5."""
    return amounts[level - 3] if level <= LEVELS else int(amounts[-1] * 3 ** (level - LEVELS))
