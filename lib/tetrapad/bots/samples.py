"""Finds out whether someone has edited the rules of a game.

A game's own strategy, and zero, are fast because they carry copies of its rules. Before they play, sample games are
played by the real rules, and a checksum of all that happens must be the one that the copies were written for.
If you change a rule and its copies too, `python -m tetrapad_tools.checking.samples` prints the new checksums.
"""

from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.tags import Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced
    from tetrapad.game import Game

_PILES = "Piles=IJLST IJOSZ ILOTZ JLSTZ IJOTT ILSTZ JLOSZ"

# By game: the checksum, then the tags of each sample. Between them, a game's samples meet each of its rules.
SAMPLES: "dict[str, tuple[int, tuple[str, ...]]]" = {
    "crisis": (4940279, ("Players=2,Cards=1 5 3 4 9", "Players=3,Plain=yes,Cards=8 2 1")),
    "a2-1.2": (3020552, (_PILES,)),
    "a2-1.1": (289286, (_PILES,)),
    "a2-1.0": (8152028, (_PILES,)),
    "duel": (5476552, ("Players=2",)),
    "teams": (15662702, ("Players=4",)),
    "edges": (12751518, ("Players=5",)),
    "corners": (12396219, ("Players=2,Touch=may", "Players=2,Touch=must")),
    "coop": (3924120, ("Players=3",)),
}

_LONGEST = 44  # moves in a sample
_SPOTS = 6  # that are asked about before each move


def differ(game: "Game") -> "Sliced[bool]":
    try:
        return game.id in SAMPLES and (yield from checksum(type(game), game.id)) != SAMPLES[game.id][0]
    except (ArithmeticError, LookupError, ValueError):  # the new rules cannot even play the samples
        return True


def checksum(rules: "type[Game]", game_id: str) -> "Sliced[int]":
    total = sum(len(values) for _, values in rules.options)
    chance = Chance(0)
    for sample in SAMPLES[game_id][1]:
        game = rules(Tags(dict(tag.split("=") for tag in f"Game={game_id},{sample}".split(","))))
        while not game.over and len(game.moves) < _LONGEST:
            yield
            facts = yield from _play_a_move(game, chance)
            yield
            for fact in facts + [game.turn, game.over] + game.scores() + game.best_seats():
                total = (31 * total + fact) % 16_777_213  # a prime, small enough that the chip allocates nothing
    return total


def _play_a_move(game: "Game", chance: "Chance") -> "Sliced[list[int]]":
    """Ask about some moves drawn by lot, and play one that is legal. Return the answers."""
    facts: list[int] = [game.hand.total(), not game.why_not(mv.lift(17 + chance.below(188)))]
    facts += game.faces
    legal = []
    kinds = [kind for kind in range(7) if game.hand.count(kind)]
    if kinds:
        piece = game.coloured(mv.place(0, kinds[chance.below(len(kinds))], chance.below(4), game.faces[0]))
        # The short cut `near` finds likely spots. Every other move does without it, to ask about unlikely ones.
        squares = list(game.board.spots(mv.shape_of(piece), game.near if len(game.moves) % 2 else None))
        for _ in range(min(_SPOTS, len(squares))):
            yield
            move = piece | squares.pop(chance.below(len(squares)))
            if not game.forbids(move):
                legal.append(game.canonical(move))
                facts += [move, game.preview(move) or 0]
    if not legal:
        for move in game.legal():
            yield
            legal.append(move)
            if len(legal) == _SPOTS:
                break
    yield
    game.apply(legal[chance.below(len(legal))])
    return facts + legal
