"""A draft of a puzzle: a board is tiled at random, and the tiling gives the pieces."""

from dataclasses import dataclass, field
from itertools import islice

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.game import Game
from tetrapad.games.puzzle_journey import board_tags
from tetrapad.hand import Hand
from tetrapad.notation import write_move
from tetrapad.pieces import KINDS, LETTERS, RED, T
from tetrapad.solver import SOLVED, Solver, position_of
from tetrapad.solver.search import Position, explore

_TILING_STEPS = 300


@dataclass
class Draft:
    name: str  # of the picture, if it is one
    picture: list[str]
    tags: dict[str, str] = field(default_factory=dict)
    opening: list[int] = field(default_factory=list)
    solutions: int = 0
    effort: int = 0

    def game(self) -> Game:
        return games.start({"Game": "puzzle", "Pieces": ""} | board_tags(self.picture) | self.tags)

    def position(self) -> Position:
        return position_of(self.game())


def rectangle(size: str) -> list[str]:
    width, height = map(int, size.split("x"))
    return ["X" * width] * height


def ornament(size: str, chance: Chance) -> tuple[list[str], int]:
    """A symmetrical board in one piece with more light squares than dark, and how many Ts that calls for."""
    width, height = map(int, size.split("x"))
    while True:
        cells = [list(row) for row in rectangle(size)]
        for _ in range(1 + chance.below(3)):
            x, y = chance.below(width), chance.below(height)
            for row in (y, height - 1 - y) if height % 2 else (y,):
                cells[row][x] = cells[row][width - 1 - x] = "."
        squares = [(x, y) for y, row in enumerate(reversed(cells)) for x in range(width) if row[x] == "X"]
        extra = sum(-1 if (x + y) % 2 else 1 for x, y in squares)
        picture = ["".join(row) for row in cells]
        whole = (len({x for x, _ in squares}), len({y for _, y in squares})) == (width, height)
        suits = len(squares) % 4 == 0 and 2 <= extra <= 6 and whole
        if suits and len(list(Draft("", picture).game().board.regions())) == 1:
            return picture, extra // 2


def tiling(draft: Draft, chance: Chance, tees: int | None = None) -> list[int]:
    """Any pieces that fill the draft's board, in any order, or none if they are not soon found."""
    hand = Hand()
    for kind in range(KINDS):
        hand.add(kind, RED, tees if kind == T and tees else 12 + chance.below(4))
    trail: list[int] = []
    search = explore(Position([draft.game().board], hand), trail, chance.below(13), 2 * chance.below(128) + 1)
    if not any(islice(search, _TILING_STEPS)):
        return []
    chance.shuffle(trail)
    return trail


def share_out(draft: Draft, pieces: list[int], fixed: int) -> None:
    """Fix the first pieces, and put the others in the tray."""
    draft.tags["Pieces"] = "".join(LETTERS[mv.kind_of(piece)] for piece in pieces[fixed:])
    if fixed:
        draft.tags["Given"] = " ".join(map(write_move, pieces[:fixed]))


def coloured_apart(draft: Draft, pieces: list[int], colours: int, chance: Chance) -> list[int]:
    """The pieces in so many colours, of which none meets itself, or no pieces if the choices lead nowhere."""
    game = Draft("", draft.picture).game()
    game.keeps_colours_apart = True
    done = []
    for piece in pieces:
        choices = [mv.with_colour(piece, RED + colour) for colour in (0, 4, 2, 3, 1)[:colours]]
        allowed = [move for move in choices if not game.forbids(move)]
        if not allowed:
            return []
        done.append(allowed[chance.below(len(allowed))])
        game.board.put(done[-1])
    return done


def can_be_filled(position: Position) -> bool:
    return Solver(position).answer().verdict == SOLVED


def false_start(draft: Draft, length: int, chance: Chance) -> list[int]:
    """Placements that look right, since they shut nothing off, but from which the board cannot be filled."""
    trail: list[int] = []
    starts = [trail[:] for _ in explore(draft.position(), trail) if len(trail) == length]
    chance.shuffle(starts)
    for start in starts:
        game = draft.game()
        for move in start:
            game.play(move)
        if len(list(game.board.regions())) == 1 and not can_be_filled(position_of(game)):
            return start
    return []
