"""Notices when the computer can see something that `deal` drew and that the players cannot."""

import json
from itertools import pairwise
from typing import Any

from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.game import Game
from tetrapad.games import Entry
from tetrapad_tools.checking.fault import Fault

_DEALS = 12
_GUESSES = 3  # at each position
_POSITIONS = 20


def check_deals(entry: Entry, settings: dict[str, str]) -> None:
    """Look for a tag that can change without the screen changing, and see that the computer is not given it."""
    games = [entry.deal(seed, settings) for seed in range(_DEALS)]
    rules = type(games[0])
    _check_names(games)
    if rules.keeps_secret is not None and not rules.keeps_secret:
        return
    for tag in games[0].tags.values:
        leaks = {name for real, other in _look_alikes(games, tag) for name in _leaks(real, other)}
        if leaks:
            names = json.dumps(sorted({*leaks, *(rules.keeps_secret or ())}), ensure_ascii=False)
            raise Fault(
                f"deal() draws {tag}. The players are not shown that, but the computer can see it.",
                f"To hide it, write keeps_secret = {names} in the class. If it is no secret, show it in prompt(), "
                "or write keeps_secret = [].",
            )


def check_guesses(played: Game) -> None:
    """A guess at the secrets must change nothing that the player sees while choosing a move."""
    if not played.keeps_secret:
        return
    game = type(played)(played.tags.copy())
    for move in played.moves[:_POSITIONS]:
        legal, previews = list(game.legal()), _previews(game)
        for seed in range(_GUESSES):
            guess = game.seen_by(game.turn, Chance(seed + _GUESSES * len(game.moves)))
            if list(guess.legal()) != legal:
                raise Fault(
                    "The legal moves depend on a secret, so the computer would choose moves that are not allowed.",
                    "Allow the move, and take points off for it in placed(). Keep self.hand out of keeps_secret.",
                )
            if _previews(guess) != previews:
                raise Fault(
                    "preview() gives a secret away: a player sees its answer before placing the piece.",
                    "Leave the secret's points out of preview(), and add them in placed().",
                )
        game.apply(move)


def _check_names(games: list[Game]) -> None:
    names = games[0].keeps_secret or []
    if not isinstance(names, list | tuple):
        raise Fault("keeps_secret is not a list.", 'Write it like keeps_secret = ["Treasure", "treasure"]')
    for name in names:
        if not any(name in game.tags.values or name in vars(game) for game in games):
            raise Fault(
                f"keeps_secret has {name!r}, which neither deal() nor set_up() makes.",
                'Write "Treasure" for tags["Treasure"], and "treasure" for self.treasure.',
            )


def _look_alikes(games: list[Game], tag: str) -> list[tuple[Game, Game]]:
    """Pairs of games that differ only in this tag, and that look the same to the players."""
    pairs = []
    for real, donor in pairwise(games):
        if real.tags.get(tag) != donor.tags.get(tag):
            tags = real.tags.copy()
            tags[tag] = donor.tags.get(tag)
            try:
                other = type(real)(tags)
            except (ValueError, LookupError):
                continue  # the tags go together, and these make no game
            if _shown(other) == _shown(real):
                pairs.append((real, other))
    return pairs


def _shown(game: Game) -> list[Any]:
    boards = [sorted(board.pieces()) for board in game.boards]
    return [game.turn, game.prompt(), game.notice, game.panels(), game.scores(), boards, list(game.legal())]


def _leaks(real: Game, other: Game) -> list[str]:
    """The tags and attributes by which the computer can tell two games apart, when it guesses alike in both."""
    first, second = (_contents(game.seen_by(game.turn, Chance(0))) for game in (real, other))
    return [name for name in first if first[name] != second.get(name)]


def _contents(game: Game) -> dict[str, Any]:
    return {name: _plain(value) for name, value in vars(game).items() if name != "tags"} | game.tags.values


def _plain(value: Any, depth: int = 6) -> Any:
    """Something that `==` can compare, in place of objects that are equal only to themselves."""
    if not depth or callable(value) or isinstance(value, Game):
        return None
    if isinstance(value, list | tuple):
        return [_plain(item, depth - 1) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item, depth - 1) for key, item in value.items()}
    return _plain(vars(value), depth) if hasattr(value, "__dict__") else value


def _previews(game: Game) -> list[int | None]:
    return [game.preview(game.coloured(move)) for move in game.legal() if mv.action_of(move) == mv.PLACE]
