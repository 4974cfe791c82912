"""What each chapter asks for, and the choice of its puzzles from many drafts."""

from collections.abc import Iterator
from math import log
from pathlib import Path
from typing import NamedTuple

from tetrapad import moves as mv
from tetrapad.chance import Chance
from tetrapad.notation import COLOUR_LETTERS
from tetrapad.pieces import CELLS, LETTERS
from tetrapad.solver import Position, Solver
from tetrapad.solver.search import explore
from tetrapad_tools.counting.difficulty import count_effort, estimate_effort
from tetrapad_tools.journey import drafts
from tetrapad_tools.journey.drafts import Draft

SEED = 1
DRAFTS = 400  # for each puzzle
MOST_SOLUTIONS = 12
BEAM = 2000
_AIM = 4  # missing the effort by a fifth is about as bad as having twice the solutions
_VARIETY = 2  # ...and so is having a third fewer kinds of piece
_IN_THE_TRAY = dict(zip(LETTERS, (1, 1, 3, 0, 0, 0, 0), strict=True))  # each kind's quarter turns
_MIRRORED = dict(zip(LETTERS, "ILJOZTS", strict=True))

_BLOCKS = [block.split() for block in Path(__file__).with_name("pictures.txt").read_text("utf-8").split("\n\n")]
PICTURES = {name: rows for name, *rows in _BLOCKS}


class Plan(NamedTuple):
    idea: str
    boards: str  # sizes, or names of pictures
    effort: tuple[int, int] = (0, 0)  # to aim at, in the first puzzle and in the last
    fixed: tuple[int, ...] = (0,)  # how many pieces may be fixed


PLANS = (
    Plan("first", "4x3 6x2 8x2", (3, 5)),
    Plan("turning", "4x3 4x3 4x4 4x4 4x4 5x4 5x4 5x4 5x4 5x4", (5, 12)),
    Plan("lifting", "6x4 8x3 6x4 8x3 6x4 8x3 6x4 6x4 8x3 6x4", (8, 16)),
    Plan("fixed", "6x4 6x4 7x4 7x4 8x4 8x4 6x6 6x6 6x6 8x5", (10, 20), (1, 2, 3)),
    Plan("pictures", "mushroom house key tree cup ice_cream apple heart shirt crown", (11, 24), (0, 0, 1)),
    Plan("animals", "crab turtle duck dog cat fish whale rabbit snail owl", (14, 30), (0, 0, 1)),
    Plan("flips", "plane boat helicopter saucer car rocket lorry balloon train submarine", (17, 37), (0, 0, 1)),
    Plan("chessboard", "7x5 7x5 7x5 7x6 7x6 7x6 9x5 9x5 7x7 7x7", (20, 46), (0, 0, 1)),
    Plan("colours", "5x4 6x4 6x4 7x4 7x4 8x4 8x4 6x6 6x6 8x5", (24, 58), (0, 1, 2)),
    Plan("gallery", "cactus dinosaur butterfly pagoda robot teapot elephant lantern castle penguin",
         (30, 80), (1, 2, 3, 4)),
    Plan("whole", "8x6 8x7 8x8 9x8 10x10 12x10 12x12"),
)  # fmt: skip


def make(chapter: int) -> list[Draft]:
    """A chapter's puzzles, easiest first. Each chapter has its own chance, so changing one leaves the others alone."""
    plan, chance = PLANS[chapter], Chance(100 * SEED + chapter)
    boards = plan.boards.split()
    if plan.idea == "whole":
        chosen = [_large(size, chance) for size in boards]
    else:
        chosen = []
        first, last = plan.effort
        for index in range(len(boards)):
            chosen.append(_best(plan, index, first * (last / first) ** (index / (len(boards) - 1)), chosen, chance))
        chosen.sort(key=lambda draft: draft.effort)
    for draft in chosen:
        _finish(draft, chance)
    return chosen


def _best(plan: Plan, index: int, effort: float, earlier: list[Draft], chance: Chance) -> Draft:
    """The draft that comes nearest to an effort with the fewest solutions."""
    found: list[Draft] = []
    met = [sorted(draft.tags["Pieces"]) for draft in earlier]
    tried = set()
    for count, draft in enumerate(_drafts(plan, index, chance)):
        if count >= DRAFTS and found:
            break
        same = (*draft.picture, *sorted(draft.game().tags.values.items()))
        if sorted(draft.tags["Pieces"]) not in met and same not in tried:
            tried.add(same)
            draft.solutions, draft.effort = count_effort(draft.position(), 8 * effort + 60, MOST_SOLUTIONS)
            if draft.solutions and _shows_idea(plan, index, draft, chance):
                found.append(draft)
    return min(found, key=lambda draft: _fault(draft, effort))


def _fault(draft: Draft, effort: float) -> float:
    kinds = len(set(draft.tags["Pieces"]))
    return round(_AIM * abs(log(draft.effort / effort)) + log(draft.solutions) - _VARIETY * log(kinds), 6)


def _drafts(plan: Plan, index: int, chance: Chance) -> Iterator[Draft]:
    board = plan.boards.split()[index]
    for _ in range(100 * DRAFTS):
        tees = None
        if plan.idea == "chessboard":
            picture, tees = drafts.ornament(board, chance)
            draft = Draft("", picture, {"Chequered": "yes"})
        else:
            draft = Draft(board, PICTURES[board]) if board in PICTURES else Draft("", drafts.rectangle(board))
        pieces = drafts.tiling(draft, chance, tees)
        fixed = plan.fixed[chance.below(len(plan.fixed))]
        if plan.idea == "colours":
            pieces = drafts.coloured_apart(draft, pieces, 3 + chance.below(2), chance)
            draft.tags["Apart"] = "".join(COLOUR_LETTERS[mv.colour_of(piece) - 1] for piece in pieces[fixed:])
        drafts.share_out(draft, pieces, fixed)
        if plan.idea == "flips":
            draft.tags["Flip"] = "yes"
            draft.tags["Pieces"] = "".join(
                _MIRRORED[kind] if chance.below(2) else kind for kind in draft.tags["Pieces"]
            )
        if pieces and not (tees and draft.tags["Pieces"].count("T") != tees):
            yield draft


def _shows_idea(plan: Plan, index: int, draft: Draft, chance: Chance) -> bool:
    """Whether a draft needs the chapter's idea. One about lifting is given its false start here."""
    if plan.idea == "lifting":
        draft.opening = drafts.false_start(draft, 1 + (index + 1) // 4, chance)
        return bool(draft.opening)
    plain = draft.position()
    if plan.idea == "flips":
        return not drafts.can_be_filled(Position(plain.boards, plain.hand))
    if plan.idea == "colours":
        plain.apart = False
        return count_effort(plain)[0] > draft.solutions
    return _needs_turning(plain) != (plan.idea == "first")


def _needs_turning(position: Position) -> bool:
    trail: list[int] = []
    fillings = (trail for full in explore(position, trail) if full)
    return all(any(mv.turns_of(move) != _IN_THE_TRAY[LETTERS[mv.kind_of(move)]] for move in each) for each in fillings)


def _large(size: str, chance: Chance) -> Draft:
    """An even share of the real set, which for the real board is all of it."""
    draft = Draft("", drafts.rectangle(size))
    count = draft.game().board.empty // 4
    tees = (count + 6) // 14 * 2  # an even number, as the chessboard demands
    draft.tags["Pieces"] = "T" * tees + ("JLISZO" * 5)[: count - tees]
    game = draft.game()
    draft.effort = estimate_effort(game.board, game.hand, chance, BEAM)
    return draft


def _finish(draft: Draft, chance: Chance) -> None:
    """Set the lifts that three stars allow, spell the tags as a record does, and colour a board that has no picture."""
    pieces = len(draft.tags["Pieces"])
    draft.tags["Par"] = str(len(draft.opening) + min(1 + (draft.effort - pieces) // 2, pieces + pieces // 2))
    game = draft.game()
    draft.tags = {name: game.tags[name] for name in draft.tags}
    if not draft.name:
        filling = game.fixed + Solver(draft.position()).answer().moves
        coloured: list[int] = []
        while not coloured:
            coloured = drafts.coloured_apart(draft, filling, 5, chance)
        cells = [list(row) for row in draft.picture]
        for piece in coloured:
            for square in (mv.square_of(piece) + cell for cell in CELLS[mv.shape_of(piece)]):
                cells[-1 - mv.y_of(square)][mv.x_of(square)] = COLOUR_LETTERS[mv.colour_of(piece) - 1]
        draft.picture = ["".join(row) for row in cells]
