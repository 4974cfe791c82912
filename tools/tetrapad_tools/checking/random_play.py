"""One game of random moves, with every promise checked on the way. The same seed plays the same game."""

import copy
import random
from collections.abc import Iterable
from typing import Any

from tetrapad import moves as mv
from tetrapad import records
from tetrapad.errors import IllegalMove, RecordError
from tetrapad.game import Game
from tetrapad.notation import read_move, write_move
from tetrapad.pieces import WHITE
from tetrapad_tools.checking import answers, candidates
from tetrapad_tools.checking.fault import Fault

LONGEST = 1000  # moves, after which a game is taken never to end
LONGEST_ALONE = 30  # whoever may lift pieces for ever need not finish, so that game is left after so many
_WATCHED = 80  # each undo replays the whole game, so later moves get only the quick checks
_SWEEP_EVERY = 14  # positions; those between get a sample of the moves that are not listed
_SAMPLE = 40

_ONLY_LOOK = (
    "forbids(), preview() and scores() are asked about many moves that are never made, so they must only look. "
    "Change things in placed()."
)
_KEEP_IN_SELF = (
    "Undo, saves and the computer all start the game again and repeat its moves. So make everything that changes "
    "in set_up(), as self.something, out of numbers, text, lists and dicts. Leave chance to deal()."
)


def play_through(game: Game, seed: int) -> None:
    """Play a game on to its end, or raise a Fault and leave it where that showed."""
    chance = random.Random(seed)
    sweep = chance.randrange(_SWEEP_EVERY)
    position = _position(game)
    _expect(type(game)(game.tags.copy()), position, "Starting the same game twice", _KEEP_IN_SELF)
    for count in range(LONGEST):
        legal = position["the legal moves"]
        if count < _WATCHED or game.over:
            _check_listed(game, legal, chance)
            _check_unlisted(game, set(legal), chance, everything=count % _SWEEP_EVERY == sweep)
            _expect(game, position, "Only asking about moves", _ONLY_LOOK)
        if game.over or (count >= LONGEST_ALONE and _may_go_on(game)):
            _check_record(game, position)
            return
        if not legal:
            raise Fault(
                f"Seat {game.turn + 1} has no legal move, but the game is not over.",
                "Has set_up() put pieces in self.hand? Does forbids() allow anything?"
                if not game.moves
                else "End placed() with self.over = not self.can_place(), or pass the turn to a seat that can move.",
            )
        position = _make(game, chance.choice(legal), position, watched=count < _WATCHED)
        if count % _SWEEP_EVERY == sweep and count < _WATCHED:
            _check_record(game, position)
    raise Fault(
        f"The game is still going after {LONGEST} moves.",
        "Set self.over = True when it should end. A game that is meant to go on for ever says endless = True.",
    )


def _may_go_on(game: Game) -> bool:
    return game.endless or (game.seats == 1 and any(game.lifts()))


def _position(game: Game) -> dict[str, Any]:
    """All that can be seen of a game, under names that fit into a sentence."""
    answers.check_state(game)
    return {
        "whose turn it is": game.turn,
        "whether the game is over": bool(game.over),
        "the scores": game.scores()[:],
        "the winners": game.winners(),
        "the pieces on the board": [sorted(board.pieces()) for board in game.boards],
        "the pieces in hand": bytes(game.hand.counts),
        "the legal moves": list(game.legal()),
        "the moves made": game.moves[:],
        "the prompt": game.prompt(),
        "the panels": copy.deepcopy(game.panels()),
    }


def _expect(game: Game, position: dict[str, Any], cause: str, advice: str) -> None:
    for name, value in _position(game).items():
        if value != position[name]:
            raise Fault(f"{cause} changed {name}.", advice)


def _check_listed(game: Game, legal: list[int], chance: random.Random) -> None:
    if len(set(legal)) < len(legal):
        raise Fault("A legal move is listed twice.", "choices() must give each move once.")
    for move in legal:
        reason = game.why_not(move)
        if reason:
            raise Fault(f"{write_move(move)} was allowed, and then refused: {reason}.", _ONLY_LOOK)
    for move in chance.sample(legal, min(len(legal), _SAMPLE)):
        answers.check_preview(game, move)
        if not _survives_writing(game, move):
            raise Fault(
                f"The move {move!r} cannot be written in a record and read back.",
                "Make the moves of choices() with pile(), discard() or split() from tetrapad.moves.",
            )


def _survives_writing(game: Game, move: int) -> bool:
    try:
        return read_move(write_move(move)) == move == game.canonical(move)
    except (RecordError, IndexError):
        return False


def _check_unlisted(game: Game, legal: set[int], chance: random.Random, everything: bool) -> None:
    for move in _candidates(game, chance, everything):
        reason = game.why_not(move)
        if reason:
            answers.check_reason(reason)
            _check_refused(game, move)
        elif _as_listed(game, move) not in legal:
            raise Fault(
                f"{write_move(move)} is allowed, but is not among the legal moves.",
                "forbids() must give the same answer each time, and refuse every move that misses self.near.",
            )


def _candidates(game: Game, chance: random.Random, everything: bool) -> Iterable[int]:
    for move in chance.sample(candidates.on_a_board(), _SAMPLE):
        board = mv.with_board(move, chance.randrange(5))
        yield mv.with_colour(board, chance.randint(0, WHITE)) if mv.action_of(move) == mv.PLACE else board
    if everything:
        for number in range(1, len(game.boards) + 1) if game.writes_board else (0,):
            yield from (mv.with_board(move, number) for move in candidates.on_a_board())
        yield from candidates.choices()
    else:
        yield from chance.sample(candidates.choices(), _SAMPLE)


def _as_listed(game: Game, move: int) -> int:
    """The list of legal moves leaves out a choice of colour, unless every move must name one."""
    move = game.canonical(move)
    return mv.with_colour(move, 0) if mv.action_of(move) == mv.PLACE and not game.writes_colour else move


def _check_refused(game: Game, move: int) -> None:
    try:
        game.play(move)
    except IllegalMove:
        return
    raise Fault(f"{write_move(move)} was refused, and then allowed.", _ONLY_LOOK)


def _make(game: Game, move: int, before: dict[str, Any], watched: bool) -> dict[str, Any]:
    """Make a move, and return the position after it."""
    count = len(game.moves)
    twin = game.copy()
    game.play(move)
    after = _position(game)
    if watched:
        _expect(twin, before, "Moving in one copy of the game, and not in the other,", _KEEP_IN_SELF)
        twin.play(move)
        _expect(twin, after, "Making the same move in a copy of the game", _KEEP_IN_SELF)
        if len(game.moves) > count:  # a piece that a friend fixes belongs to the start, and is no move
            twin.undo()
            _expect(twin, before, "Making a move and undoing it", _KEEP_IN_SELF)
    return after


def _check_record(game: Game, position: dict[str, Any]) -> None:
    text = records.write(game)
    try:
        again = records.read(text)
    except RecordError as error:
        raise Fault(f"The game's own record cannot be read back: {error}.", _KEEP_IN_SELF) from error
    _expect(again, position, "Saving the game and opening it again", _KEEP_IN_SELF)
    if records.write(again) != text:
        raise Fault("Saving the game and opening it again changed its tags.", "Write tags only in deal().")
