import random

import pytest

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.notation import read_move
from tetrapad.pieces import HEIGHT
from tetrapad_console.screens.lessons import scripts
from touch_player import TouchPlayer

BOARDS = ["pico-lcd-1.14", "pico-lcd-1.3", "pico-2inch"]
SQUARE = read_move("a1O0")


def playing(game_id, board="pico-lcd-1.3", finger=True, **settings):
    player = TouchPlayer(board)
    player.finger = finger
    player.play(games.deal(game_id, 1, settings))
    return player


@pytest.mark.parametrize(("board", "finger"), [(board, board == "pico-lcd-1.3") for board in BOARDS])
@pytest.mark.parametrize("game_id", [entry.id for entry in games.catalogue()])
def test_every_game_takes_its_moves_by_touch(game_id, board, finger):
    player, chance = playing(game_id, board, finger), random.Random(2)
    for _ in range(4):
        game = player.game
        shown = player.screen.board_bits
        legal = [move for move in game.legal() if mv.action_of(move) > mv.LIFT or move & mv.BOARD_BITS == shown]
        legal = [move for move in legal if mv.action_of(move) == mv.PLACE] or legal
        move = chance.choice(legal)
        if mv.action_of(move) == mv.PILE:
            move = legal[0]
        if mv.action_of(move) == mv.PLACE and game.picks_colour and not game.keeps_colours_apart:
            move = mv.with_colour(move, player.screen.colour_for(mv.kind_of(move)))
        player.make(move)
        player.assert_up_to_date()
        if game.over:
            break


def test_a_lone_player_in_the_second_seat_drags_on_a_turned_board():
    player, chance = playing("a2-1.2", Levels="1 0", Swapped="yes"), random.Random(1)
    assert player.screen.view.turned
    for _ in range(3):
        player.make(chance.choice(list(player.game.legal())))


def test_a_whole_game_of_crisis_is_played_by_touch_lifts_included():
    player, chance = playing("crisis", **games.find("crisis").load().quick), random.Random(3)
    player.play_out(chance)
    assert mv.LIFT in map(mv.action_of, player.game.moves)


@pytest.mark.parametrize("game_id", ["fill", "puzzle"])
def test_the_piece_is_always_clear_of_the_finger(game_id):
    player = playing(game_id)
    screen, touchscreen = player.screen, player.sim.touchscreen
    touchscreen.down(*player.slot(screen.kind), True)
    rows = set()
    for y in [*range(209, 0, -1), *range(215)]:
        touchscreen.move(100, y)
        if player.where == "PlacePiece":
            move = screen.mode.move
            rows.add(mv.y_of(move))
            at_top = mv.y_of(move) + HEIGHT[mv.shape_of(move)] == screen.board.height
            assert at_top or y - player.point(0, mv.y_of(move))[1] >= 9
    assert rows == set(range(screen.board.height + 1 - HEIGHT[mv.shape_of(move)]))


def test_letting_go_where_a_piece_may_not_go_says_why_and_keeps_it_in_hand():
    player = playing("fill")
    player.place(SQUARE)
    player.place(SQUARE + 1)
    assert (len(player.game.moves), player.where) == (1, "PlacePiece")
    assert player.screen.status.key == player.game.why_not(player.screen.mode.move)


@pytest.mark.parametrize("end", [(225, 100), (100, 218), (100, 300), (-30, 100)])
def test_letting_go_off_the_board_puts_the_piece_back(end):
    player = playing("fill")
    player.drag(player.slot(mv.kind_of(SQUARE)), (100, 100), end)
    assert (player.game.moves, player.where) == ([], "PickPiece")
    assert player.screen.status.message == "Off the board: put back"


def test_a_placed_piece_is_dragged_to_another_place_and_the_game_is_saved():
    player = playing("fill")
    player.place(read_move("e5O0"))
    x, y = player.cell(read_move("e5O0") & mv.SQUARE_BITS)
    x_goal, y_goal = player.aim(read_move("h8O0"))
    player.drag((x, y), (x, y - 20), (x_goal - 8, y_goal))
    assert [mv.with_colour(piece, 0) for piece in player.game.board.pieces()] == [read_move("h8O0")]
    console = player.sim.console
    assert "h8O0" in console.saves.read(console.profile.game_file)


def test_a_finger_that_just_misses_the_tray_or_the_piece_in_hand_still_gets_it():
    player = playing("fill")
    player.place(SQUARE)
    x, _ = player.slot(mv.kind_of(SQUARE))
    player.tap((x, player.screen.hints.y + 2))
    assert mv.with_colour(player.screen.mode.move, 0) == read_move("c1O0")
    x, y = player.point(2, 1)
    player.drag((x - 2, y), (x, y - 30), (100, 100))
    assert [mv.action_of(move) for move in player.game.moves] == [mv.PLACE, mv.PLACE]


def test_a_second_finger_turns_the_piece_that_is_being_dragged():
    player = playing("fill")
    touchscreen = player.sim.touchscreen
    touchscreen.down(*player.slot(0), True)
    touchscreen.move(100, 120)
    before = mv.turns_of(player.screen.mode.move)
    touchscreen.turn()
    touchscreen.up()
    assert mv.turns_of(player.game.moves[0]) != before


def test_a_cancelled_touch_makes_no_move():
    player = playing("fill")
    touchscreen = player.sim.touchscreen
    touchscreen.down(*player.slot(0), True)
    touchscreen.move(100, 120)
    touchscreen.cancel()
    touchscreen.up()
    assert (player.game.moves, player.where) == ([], "PlacePiece")


@pytest.mark.parametrize("game_id", ["crisis", "edges", "a2-1.2", "a2-1.0"])
def test_no_tap_double_tap_or_slip_makes_a_binding_move(game_id):
    player, chance = playing(game_id), random.Random(4)
    sim, touchscreen = player.sim, player.sim.touchscreen
    for _ in range(150):
        x, y = chance.randrange(240), chance.choice((chance.randrange(240), 217, 232))
        if y > 224:
            x = chance.randrange(30)  # A, and not the menu
        for _ in range(2):
            touchscreen.down(x, y, True)
            touchscreen.move(x + chance.randrange(-12, 13), y + chance.randrange(-12, 13))
            sim.run(60)
            touchscreen.up()
            sim.run(60)
        assert player.game.moves == []
        player.screen.status.show("")
        if player.route == "pause":
            player.tap_hint("Resume")


def test_a_miniature_shows_its_board():
    player = playing(next(entry.id for entry in games.catalogue() if games.deal(entry.id).writes_board))
    side = player.screen.side
    (boards,) = [panel for panel in side.panels if type(panel).__name__ == "Boards"]
    player.tap((side.x + boards.x + 20, side.y + boards.y + 40))
    player.place(SQUARE)
    assert mv.board_of(player.game.moves[0]) == 2


@pytest.mark.parametrize("number", range(len(scripts.LESSONS)))
def test_each_lesson_is_passed_by_touch(number):
    player = TouchPlayer()
    player.go("lesson", number)
    for _ in range(30):
        lesson = player.screen
        if player.route != "lesson":
            break
        if lesson.task == scripts.READ:
            player.tap((100, 120))
        elif lesson.task == scripts.ANY:
            player.make(next(move for move in player.game.legal() if mv.action_of(move) == mv.PLACE))
        elif lesson.task[0] == scripts.TRY:
            player.place(lesson.target)
        else:
            player.make(lesson.target)
    assert player.route == "passed"
