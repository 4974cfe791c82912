"""The solver's three answers, held against the rules and against an independent exact-cover solver."""

import random
from collections import Counter

import pytest

from tetrapad import games, records, solver
from tetrapad import moves as mv
from tetrapad.notation import square_name
from tetrapad.pieces import CELLS, KINDS, LETTERS, RED, WHITE
from tetrapad.solver import IMPOSSIBLE, OUT_OF_BUDGET, SOLVED, Solver, obstacles, position_of
from tetrapad.solver.history import way_back
from tetrapad.solver.packing import pack
from tetrapad.solver.search import explore
from tetrapad_tools.bench.solver import ExactCover
from tetrapad_tools.counting import exact
from tetrapad_tools.counting.problem import Problem


def answer_to(game, budget=200_000, seed=0):
    return Solver(position_of(game), seed).answer(budget)


def after(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def puzzle(size, pieces, given="", flip="no"):
    return games.start({"Game": "puzzle", "Size": size, "Pieces": pieces, "Given": given, "Flip": flip})


def last(steps):
    *slices, final = steps
    assert not any(slices)
    return final


def seeded_position(seed):
    """Part of a filling, built up from the bottom. From 26 pieces on, the last two go anywhere that cuts nothing off.

    An earlier mistake can keep miniexact busy for hours.
    """
    chance, down = random.Random(seed), seed % 36
    game = games.deal("fill")
    filling = sorted(
        answer_to(game, seed=seed).moves, key=lambda move: mv.square_of(move) + CELLS[mv.shape_of(move)][0]
    )
    astray = 2 if down >= 26 else 0
    game = after(game, filling[: down - astray])
    for _ in range(astray):
        moves = list(game.placements())
        tidy = [move for move in moves if game.board.parts(move, bytearray(14)) == 1]
        if moves:
            game.play(chance.choice(tidy if tidy and seed % 5 else moves))
    return game


@pytest.mark.slow
def test_it_agrees_with_miniexact_from_empty_to_nearly_full():
    verdicts = Counter()
    for seed in range(360):
        game = seeded_position(seed)
        answer = answer_to(game)
        assert answer.verdict == (SOLVED if ExactCover(game).solve() else IMPOSSIBLE), records.write(game)
        assert answer.verdict == IMPOSSIBLE or after(game, answer.moves).over
        verdicts[answer.reason or SOLVED] += 1
    assert 250 < verdicts[SOLVED] < 320
    assert len(verdicts) >= 5, verdicts


@pytest.mark.parametrize("flip", ["no", "yes"])
@pytest.mark.parametrize(("width", "height"), [(4, 4), (5, 4), (3, 8), (7, 4)])
def test_the_search_finds_as_many_fillings_as_the_frontier_count(width, height, flip):
    chance = random.Random(width)
    for _ in range(25):
        letters = "".join(chance.choices(LETTERS, k=width * height // 4))
        game = puzzle(f"{width}x{height}", letters, flip=flip)
        number = exact.count(Problem(width, height, [letters.count(letter) for letter in LETTERS], flip == "yes"))
        assert sum(explore(position_of(game), [])) == number, letters
        answer = answer_to(game)
        assert answer.verdict == (SOLVED if number else IMPOSSIBLE)
        assert after(game, answer.moves).over == bool(number)


@pytest.mark.parametrize("flip", ["no", "yes"])
@pytest.mark.parametrize(
    ("game_id", "settings"),
    [("fill", {}), ("given", {}), ("colours", {}), ("mixed", {}), ("mixed", {"Boards": "4"})],
)
def test_each_solo_game_is_filled_from_its_start_and_from_half_way(game_id, settings, flip):
    for seed in range(3):
        game = games.deal(game_id, seed, settings | {"Flip": flip})
        moves = answer_to(game, seed=seed).moves
        assert after(game, moves[::-1]).over
        half = after(game, moves[: len(moves) // 2])
        assert after(half, answer_to(half, seed=seed + 1).moves).over


def test_a_piece_is_turned_over_only_where_that_is_allowed():
    assert answer_to(puzzle("4x2", "JL")).verdict == IMPOSSIBLE
    moves = answer_to(puzzle("4x2", "JL", flip="yes")).moves
    assert sorted(map(mv.face_of, moves)) == [mv.FACE_UP, mv.FACE_DOWN]


def test_spare_pieces_may_be_left_over():
    game = puzzle("4x2", "STTOO")
    assert [LETTERS[mv.kind_of(move)] for move in answer_to(game).moves] == ["O", "O"]


def can_finish(game):
    """By the rules alone."""
    square = game.board.cells.find(0)
    covering = (move for move in game.placements() if mv.square_of(move) + CELLS[mv.shape_of(move)][0] == square)
    return game.over or any(can_finish(after(game, [move])) for move in covering)


def test_endings_of_colours_agree_with_trying_every_move():
    verdicts = Counter()
    for seed in range(4):
        start, chance = games.deal("colours"), random.Random(seed)
        filling = answer_to(start, seed=seed).moves
        for _ in range(10):
            game = after(start, filling[:18])
            for move in filling[18:32]:
                recoloured = [mv.with_colour(move, colour) for colour in range(RED, WHITE + 1)]
                if allowed := [each for each in recoloured if not game.why_not(each)]:
                    game.play(chance.choice(allowed))
            verdict = answer_to(game).verdict
            assert verdict == (SOLVED if can_finish(game) else IMPOSSIBLE)
            verdicts[verdict] += 1
    assert len(verdicts) == 2


def test_a_small_budget_is_never_taken_for_a_proof_and_the_search_can_go_on():
    search = Solver(position_of(games.deal("fill")))
    assert [answer and answer.verdict for answer in search.run(3)] == [None, None, None, OUT_OF_BUDGET]
    while (answer := search.answer(5)).verdict == OUT_OF_BUDGET:
        assert (answer.moves, answer.reason) == ([], "")
    assert answer.moves == answer_to(games.deal("fill")).moves


def test_the_game_is_left_as_it_was():
    game = records.read('[Game "colours"] a1O0/r')
    before = bytes(game.board.cells), list(game.board.free), bytes(game.hand.counts)
    answer_to(game)
    last(pack(position_of(game), 20))
    assert (bytes(game.board.cells), list(game.board.free), bytes(game.hand.counts)) == before


@pytest.mark.parametrize(
    ("game", "reason", "cells"),
    [
        (records.read('[Game "fill"] a1T0'), obstacles.ODD_REGION, "a1"),
        (puzzle("4x2", "O"), obstacles.TOO_FEW, ""),
        (puzzle("4x1", "O"), obstacles.BARE_CELL, "a1"),
        (puzzle("4x3", "TLL"), obstacles.CHESSBOARD, "a1 c1 b2 d2 a3 c3"),
        (puzzle("4x2", "LI"), obstacles.STRIPES, "a1 c1 a2 c2"),
        (puzzle("6x4", "JLOTT", "c1I0"), obstacles.BARE_REGION, "a1 b1 a2 b2 a3 b3 a4 b4"),
        (puzzle("4x2", "JL"), solver.EXHAUSTED, ""),
    ],
)
def test_an_impossible_position_says_why_and_marks_the_cells(game, reason, cells):
    answer = answer_to(game)
    marked = [square_name(at) for rows in answer.marked.values() for at in range(256) if rows[at >> 4] >> (at & 15) & 1]
    assert (answer.verdict, answer.reason, " ".join(marked)) == (IMPOSSIBLE, reason, cells)


def test_a_reason_names_its_board():
    assert list(answer_to(records.read('[Game "mixed"] 2:a1T0')).marked) == [1]


def best_penalty(game, kinds=range(KINDS)):
    moves = list(game.placements(kinds))
    return max([game.scores()[0], *(best_penalty(after(game, [m]), range(mv.kind_of(m), KINDS)) for m in moves)])


@pytest.mark.parametrize(("size", "pieces"), [("4x3", "SZO"), ("3x3", "TL"), ("4x3", "TTT"), ("5x2", "SZI")])
def test_a_small_packing_is_the_best_there_is(size, pieces):
    game = puzzle(size, pieces)
    packing = last(pack(position_of(game), 300))
    assert packing.penalty == after(game, packing.moves).scores()[0] == best_penalty(game)


@pytest.mark.parametrize("record", ['[Game "fill"] a1T0', '[Game "colours"] a1T0/r', '[Game "mixed"] 2:a1T0'])
def test_a_spoilt_board_is_packed_by_the_rules(record):
    game = records.read(record)
    packing = last(pack(position_of(game), 300))
    assert packing.penalty == after(game, packing.moves).scores()[0] >= -20 * len(game.boards)
    assert packing.proven == (packing.penalty == -6)


@pytest.mark.parametrize(
    ("record", "count"),
    [
        ('[Game "fill"] f6O0 a1T0', 1),
        ('[Game "fill"] f6O0 a1T0 j9O0 xf6', 3),
        ('[Game "fill"] a1T0 xb1 f6O0 j1T0 a5I0', 2),
        ('[Game "mixed"] 1:f6O0 2:a1T0 1:a1O0', 2),
        ('[Game "given"][Given "a1T0"] f6O0', 0),
    ],
)
def test_the_way_back_ends_at_the_last_position_that_can_be_finished(record, count):
    game = records.read(record)
    found, boards = last(way_back(game))
    game.undo(count)
    assert found == count
    assert [sorted(board.pieces()) for board in boards] == [sorted(board.pieces()) for board in game.boards]


def test_a_filling_that_breaks_an_added_rule_is_not_called_a_solution():
    game = records.read('[Game "puzzle"] [Size "4x2"] [Pieces "II"]')

    class OnePieceOnly(type(game)):
        def forbids(self, move):
            return "One is enough" if self.moves else None

    assert list(solver.solve(game))[-1].verdict == solver.SOLVED
    answer = list(solver.solve(OnePieceOnly(game.tags)))[-1]
    assert (answer.verdict, answer.moves) == (solver.OUT_OF_BUDGET, [])
