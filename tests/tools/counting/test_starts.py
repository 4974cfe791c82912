from itertools import combinations

from tetrapad import moves as mv
from tetrapad import solver
from tetrapad.board import Board
from tetrapad.notation import read_move
from tetrapad.pieces import HEIGHT, LETTERS, WIDTH
from tetrapad_tools.counting.starts import Pairs, judge, placements, played


def test_every_placement_is_listed_once():
    found = placements()
    assert len(set(found)) == len(found) == sum((13 - w) * (13 - h) for w, h in zip(WIDTH, HEIGHT, strict=True))


def test_a_verdict_carries_its_filling_or_its_reason():
    good, bad = (judge((read_move(word),)) for word in ("f6O0", "a1T0"))
    assert played([*good.start, *good.answer.moves]).over
    assert bad.answer.verdict == solver.IMPOSSIBLE
    assert sorted(size for size, _ in played(bad.start).board.regions()) == [1, 139]


def test_the_census_of_pairs_agrees_with_trying_each():
    def near_a_corner(move):
        return {mv.x_of(move), mv.y_of(move)} <= {0, 1, 2, 8, 9, 10}

    def fit(one, other):
        board = Board()
        board.put(one)
        return not board.misfit(other)

    singles = [move for move in placements() if LETTERS[mv.kind_of(move)] == "O" and near_a_corner(move)]
    pairs = [pair for pair in combinations(singles, 2) if fit(*pair)]
    close = [(one, other) for one, other in pairs if abs(mv.y_of(one) - mv.y_of(other)) < 4]
    failing = sum(judge(pair).answer.verdict == solver.IMPOSSIBLE for pair in close)
    census = Pairs(singles)
    assert census.total == len(pairs)
    assert sum(alike for first in range(len(singles)) for _, alike in census.failures(first)) == failing > 0
