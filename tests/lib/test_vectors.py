"""The engine against a separate implementation of the rules, and against the authors' own examples."""

import json
from pathlib import Path

import pytest

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.board import Board
from tetrapad.hand import Hand
from tetrapad.notation import read_move, square_name, write_move
from tetrapad.pieces import COLOUR_NAMES
from vector_check import check

VECTORS = Path(__file__).parents[1] / "vectors"
FILES = sorted(VECTORS.glob("*.jsonl"))
EXAMPLES = json.loads((VECTORS / "examples.json").read_text(encoding="utf-8"))


def vectors_in(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_game_agrees_at_every_move(file):
    vectors = vectors_in(file)
    assert vectors
    for vector in vectors:
        check(vector)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_game_agrees_on_micropython(micropython, file):
    assert micropython("tests/vector_check.py", file) == f"{len(vectors_in(file))} games agree on micropython\n"


@pytest.mark.parametrize(("word", "cells"), EXAMPLES["cells"].items())
def test_a_move_covers_the_published_cells(word, cells):
    board = Board()
    board.put(read_move(word))
    assert sorted(square_name(square) for square in range(256) if board.piece_at(square)) == cells


@pytest.mark.parametrize(("his", "ours"), EXAMPLES["teacher"].items())
def test_the_teachers_example_reads_and_writes(his, ours):
    assert write_move(read_move(his)) == ours
    assert write_move(read_move(ours), teacher=True) == his


@pytest.mark.parametrize(("word", "scores"), EXAMPLES["crisis"]["scores"].items())
def test_the_designers_table_of_scores(word, scores):
    example = EXAMPLES["crisis"]
    pieces = {name: mv.with_colour(read_move(name), COLOUR_NAMES.index(c)) for name, c in example["position"].items()}
    piece = pieces.pop(word)
    found = []
    for card in example["cards"]:
        game = games.start({"Game": "crisis", "Players": "5", "Cards": f"{card} 1 5"})
        for other in pieces.values():
            game.board.put(other)
        game._begin_round()
        game._offer(Hand.of_colour(mv.colour_of(piece)), mv.colour_of(piece))
        found.append(None if game.stuck or game.why_not(piece) else game.preview(piece))
    assert found == scores
