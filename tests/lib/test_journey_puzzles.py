"""The journey's puzzles are what the docs say, and records of shaped boards work as any others do."""

from itertools import pairwise
from pathlib import Path
from statistics import mean

import pytest

from tetrapad import moves as mv
from tetrapad import records
from tetrapad.chance import Chance
from tetrapad.errors import IllegalMove, RecordError
from tetrapad.games import puzzle_journey
from tetrapad.games.puzzle_journey import CHAPTERS, STARTS, Stage, stage_of
from tetrapad.notation import read_move
from tetrapad.pieces import CELLS, T
from tetrapad.solver import IMPOSSIBLE, SOLVED, Position, Solver, position_of
from tetrapad.solver.search import explore
from tetrapad_console.store import journey
from tetrapad_tools import text_board
from tetrapad_tools.counting.difficulty import count_effort, estimate_effort
from tetrapad_tools.journey import chapters, packing
from tetrapad_tools.pictures import scene

STAGES = [Stage(number) for number in range(1, STARTS[-1])]
BY_CHAPTER = [STAGES[first - 1 : end - 1] for first, end in pairwise(STARTS)]
BY_IDEA = {plan.idea: stages for plan, stages in zip(chapters.PLANS, BY_CHAPTER, strict=True)}
TEE = '[Game "puzzle"][Size "3x4"][Shape "xxx .x. .X. xXx"][Pieces "TT"]'


def empty(stage):
    game = stage.deal()
    game.undo(len(game.moves))
    return game


def test_the_file_and_the_console_agree():
    data = Path(puzzle_journey.FILE).read_bytes()
    assert data[0] == puzzle_journey.VERSION
    assert len(STAGES) == journey.PUZZLES == data[1 + 2 * (len(STAGES) + 1) :].count(b"\n")
    assert [len(stages) for stages in BY_CHAPTER] == [len(plan.boards.split()) for plan in chapters.PLANS]
    assert {stage.title: stage.picture for stage in STAGES if stage.title} == chapters.PICTURES


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.number)
def test_a_puzzle_is_solved_and_its_record_replays(stage):
    game = empty(stage)
    if stage.solutions:
        assert count_effort(position_of(game)) == (stage.solutions, stage.effort)
    for move in Solver(position_of(game)).answer().moves:
        game.play(move)
    again = records.read(records.write(game))
    assert (again.over, again.hand.total(), again.scores()) == (True, 0, [0])
    assert records.write(again) == records.write(game)
    assert stage_of(again).number == stage.number


def test_it_rises_from_three_pieces_to_the_whole_set():
    efforts = [[stage.effort for stage in stages] for stages in BY_CHAPTER]
    assert all(each == sorted(each) for each in efforts[:-1])  # the last are estimates, and go by size
    assert all(mean(one) < mean(other) for one, other in pairwise(efforts))
    assert len(efforts) == CHAPTERS
    assert len(STAGES[0].tags["Pieces"]) == 3
    assert (STAGES[-1].tags["Size"], STAGES[-1].tags["Pieces"]) == ("12x12", "IIIIIJJJJJLLLLLOOOOOSSSSSTTTTTTZZZZZ")
    assert len({frozenset(stage.tags.items()) for stage in STAGES}) == len(STAGES)


def test_a_false_start_must_be_lifted_and_three_stars_allow_for_it():
    for stage in BY_IDEA["lifting"]:
        assert Solver(position_of(stage.deal())).answer().verdict == IMPOSSIBLE
        assert int(stage.tags["Par"]) > len(stage.opening)


def test_flips_are_needed():
    for game in map(empty, BY_IDEA["flips"]):
        assert Solver(Position(game.boards, game.hand)).answer().verdict == IMPOSSIBLE


def test_on_a_chessboard_every_t_covers_three_light_squares():
    for game in map(empty, BY_IDEA["chessboard"]):
        trail = []
        tees = [move for full in explore(position_of(game), trail) if full for move in trail if mv.kind_of(move) == T]
        covered = [[mv.square_of(move) + cell for cell in CELLS[mv.shape_of(move)]] for move in tees]
        assert {sum((mv.x_of(square) + mv.y_of(square)) % 2 for square in squares) for squares in covered} == {1}


def test_colours_rule_out_some_fillings():
    for stage in BY_IDEA["colours"]:
        game = empty(stage)
        assert count_effort(Position(game.boards, game.hand))[0] > stage.solutions


def test_the_generator_makes_the_first_chapter_again():
    assert b"".join(map(packing.line, chapters.make(0))) in Path(puzzle_journey.FILE).read_bytes()


def test_the_estimate_is_near_the_count():
    stage = BY_IDEA["gallery"][-1]
    game = empty(stage)
    assert estimate_effort(game.board, game.hand, Chance(1), 200) == pytest.approx(stage.effort, rel=0.3)


def test_a_piece_may_have_its_corner_outside_the_shape_but_no_cell():
    game = records.read(TEE)
    assert game.tags["Shape"] == "XXX .X. .X. XXX"
    assert game.why_not(read_move("a2T0")) == "Off the board"
    assert sorted(game.legal()) == sorted(map(read_move, ("a1T2", "a3T0")))
    assert records.read(TEE + "a3T0 a1T2").over


def test_holes_are_drawn():
    game = records.read(TEE + '[Chequered "yes"] a3T0')
    assert text_board.draw(game, game.board)[:4] == [" 4  Tr Tr Tr", " 3     Tr", " 2     o", " 1  o  .  o"]
    cells = [shape for shape in scene.of_end(game, False).shapes if shape[2:4] == (scene.CELL, scene.CELL)]
    assert sum(shape.colour == scene.GREY for shape in cells) == 4


def test_colours_go_with_their_pieces_and_stay_apart():
    game = records.read('[Game "puzzle"][Size "4x3"][Pieces "OIO"][Apart "RGB"]')
    assert (game.tags["Pieces"], game.tags["Apart"]) == ("IOO", "grb")
    with pytest.raises(IllegalMove, match="None of that colour"):
        game.play(read_move("a1O0/g"))
    assert Solver(position_of(game)).answer().verdict == SOLVED
    game = records.read('[Game "puzzle"][Size "4x2"][Pieces "OO"][Apart "rr"] a1O0')
    assert game.why_not(read_move("c1O0")) == "Touches its own colour"
    assert records.write(game).endswith("a1O0/r\n")


@pytest.mark.parametrize(
    "tag", ['Shape "XX"', 'Shape "XX X"', 'Shape "XX X?"', 'Apart "rr"', 'Apart "q"', 'Chequered "often"']
)
def test_a_bad_tag_is_named(tag):
    with pytest.raises(RecordError, match=f"the {tag.split()[0]} tag"):
        records.read(f'[Game "puzzle"][Size "2x2"][Pieces "O"][{tag}]')


@pytest.mark.parametrize("word", ["1", "0", "101", "-1", "one", "9" * 50])
def test_a_journey_tag_on_another_puzzle_names_no_stage(word):
    assert stage_of(records.read(f'{TEE}[Journey "{word}"]')) is None
