"""Puzzles to solve with a pencil, and their answers on pages of their own."""

import random
from collections.abc import Sequence

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.game import Game
from tetrapad.notation import read_move
from tetrapad.pieces import CELLS, WIDTH
from tetrapad.solver import Solver, position_of
from tetrapad_tools.making.paper import MARGIN, TOP, Paper
from tetrapad_tools.pictures.scene import GREY, GRID

ACROSS, DOWN = 2, 3
SLOT_HEIGHT = 80
BOARD_WIDTH, BOARD_HEIGHT, LARGEST_CELL = 84, 54, 12
SMALL_CELL = 4  # of the pieces that are still to place
SMALL_GAP = 0.7  # between them, in cells
LYING = {"I": "I1", "J": "J1", "L": "L3"}  # so that none is more than two cells high


def deal(count: int, difficulty: str, seed: int) -> list[Game]:
    """Puzzles that all differ."""
    chance = random.Random(seed)
    puzzles: dict[tuple[str, ...], Game] = {}
    while len(puzzles) < count:
        game = games.deal("puzzle", chance.getrandbits(30), {"Difficulty": difficulty})
        puzzles.setdefault(tuple(game.tags[name] for name in ("Size", "Pieces", "Given")), game)
    return list(puzzles.values())


def solved(puzzle: Game) -> Game:
    game = puzzle.copy()
    for move in Solver(position_of(game)).answer().moves:
        game.play(move)
    assert game.over, f"puzzle {game.tags['Code']} was dealt from a filling"
    return game


def document(puzzles: Sequence[Game], language: str, size: str) -> bytes:
    paper = Paper("worksheet", language, size)
    _pages(paper, "worksheet", puzzles)
    _pages(paper, "answers", [solved(puzzle) for puzzle in puzzles])
    return paper.finish()


def _pages(paper: Paper, heading: str, positions: Sequence[Game]) -> None:
    for index, game in enumerate(positions):
        row, column = divmod(index % (ACROSS * DOWN), ACROSS)
        if row == column == 0:
            paper.page(paper.words[heading], paper.words[heading + ".note"])
            if not game.over:
                _name_line(paper)
        x, y = MARGIN + column * (paper.width - MARGIN) / ACROSS, TOP + 4 + row * SLOT_HEIGHT
        paper.text(str(index + 1), x, y, 14)
        paper.text(
            paper.words["code"].format(game.tags["Code"], paper.words[game.tags["Difficulty"]]), x + 11, y, 9, GREY
        )
        bottom = _board(paper, game, x, y + 5)
        if not game.over:
            _pieces_to_place(paper, game, x, bottom + 3)


def _name_line(paper: Paper) -> None:
    right = paper.width - MARGIN
    paper.text(paper.words["name"], right - 62, 14, 10, GREY, align=1)
    paper.line(right - 60, 16, right, 16, GREY)


def _board(paper: Paper, game: Game, x: float, top: float) -> float:
    """Returns where its lower edge is."""
    board = game.board
    cell = min(LARGEST_CELL, BOARD_WIDTH / board.width, BOARD_HEIGHT / board.height)
    bottom = top + board.height * cell
    paper.box(x - 0.6, top - 0.6, board.width * cell + 1.2, board.height * cell + 1.2, GREY, GREY)
    paper.grid(x, bottom, board.width, board.height, cell)
    for piece in board.pieces():
        paper.placement(mv.with_colour(piece, 0) if piece in game.fixed else piece, x, bottom, cell)
    return bottom


def _pieces_to_place(paper: Paper, game: Game, x: float, top: float) -> None:
    shapes = [mv.shape_of(read_move("a1" + LYING.get(letter, letter + "0"))) for letter in game.tags["Pieces"]]
    side = min(SMALL_CELL, BOARD_WIDTH / sum(WIDTH[shape] + SMALL_GAP for shape in shapes))
    for shape in shapes:
        for cell in CELLS[shape]:
            paper.box(x + (cell & 15) * side, top + (1 - (cell >> 4)) * side, side, side, GRID)
        x += (WIDTH[shape] + SMALL_GAP) * side
