import random

import pytest

from firmware.test_routes import LEADS, arguments
from tetrapad import games, records
from tetrapad_console import text
from tetrapad_console.gfx.font import BODY
from tetrapad_console.lang import en
from tetrapad_console.screens.lessons.teacher import MOST_LINES
from tetrapad_console.session import pack
from tetrapad_console.store.rivals import RIVALS
from tetrapad_tools.touch import words
from tetrapad_tools.touch.touchscreen import keep_lit
from touch_player import TouchPlayer


def at_route(route, board="pico-lcd-1.3"):
    player = TouchPlayer(board)
    args = arguments(route, player.sim.console)
    if route in ("pause", "link_pause"):
        args[0].show()
    player.sim.console.navigator.push(route, *args)
    player.sim.run(10)
    return player


@pytest.mark.parametrize("route", [route for route in LEADS if route != "opening"])
def test_every_route_answers_a_tap_and_can_be_left_by_taps(route, capsys):
    player = at_route(route)
    screen, touchscreen = player.screen, player.sim.touchscreen
    # The last hints lead back or to a menu. Where none does, the last row or the screen itself leads on.
    points = [*reversed(player.hints().values()), (120, 100)]
    if hasattr(screen, "list"):
        points.append(player.row(player.labels()[-1]))
    for point in points * 3:
        if player.screen is screen:
            touchscreen.down(*point, True)
            touchscreen.up()
            player.sim.run(20)
    assert player.screen is not screen or capsys.readouterr().out  # where `print` stands for what comes next


@pytest.mark.parametrize("board", ["pico-lcd-1.14", "pico-lcd-1.3", "pico-2inch"])
def test_a_long_list_scrolls_and_its_last_row_can_be_tapped(board):
    player = TouchPlayer(board)
    player.play(games.deal("fill"))
    player.tap_hint("Menu")
    assert len(player.labels()) > player.screen.list.fit
    player.choose(player.labels()[-1])
    assert player.route == "home"


def test_a_value_changes_by_a_tap_its_left_arrow_or_a_swipe():
    player = TouchPlayer()
    player.go("settings")
    settings, (_, y) = player.sim.console.saves.settings, player.row("Brightness")
    seen = [settings["brightness"]]
    for points in [[(60, y)], [(188, y)], [(60, y), (120, y)], [(120, y), (60, y)]]:
        player.drag(*points)
        seen.append(settings["brightness"])
    assert seen[0] == seen[2] == seen[4] != seen[1] == seen[3]


def test_the_second_half_of_a_double_tap_does_not_reach_the_next_screen():
    player = TouchPlayer()
    touchscreen, point = player.sim.touchscreen, player.row("One player")
    for _ in range(2):
        touchscreen.down(*point, True)
        touchscreen.up()
        player.sim.run(120)
    assert player.route == "games"


def test_wheels_turn_by_taps_and_drags():
    player, got = TouchPlayer(), []
    player.sim.console.navigator.push("initials", "Title", "Words", got.append)
    player.sim.settle()
    middle = player.screen.wheels.y + player.screen.wheels.height // 2
    player.tap((76, middle - 26))
    player.drag((164, middle), (164, middle + 45))
    player.tap_hint("Done")
    player.sim.console.navigator.push("code_entry", got.append)
    player.sim.settle()
    before, middle = player.screen.code, player.screen.wheels.y + player.screen.wheels.height // 2
    player.tap((196, middle - 26))
    player.tap_hint("Play")
    assert got == ["BAD", before[:4] + str(int(before[4]) + 1)]


def test_a_name_is_typed_by_tapping_its_letters():
    player, names = TouchPlayer(), []
    player.sim.console.navigator.push("naming", "", names.append)
    player.sim.settle()
    top = player.screen.keyboard.y
    for column, line in [(9, 1), (0, 0), (5, 1), (9, 3)]:
        player.tap((column * 24 + 12, top + line * 30 + 15))
    assert (names[-1], player.route) == ("Tap", "home")


def test_a_record_is_stepped_through_by_taps_and_wound_by_a_drag():
    player = TouchPlayer()
    player.go("review", pack(records.read('[Game "pattern"] a1I0 b1I0 c1I0 d1I0')), 0)
    counts = []
    for points in [[(150, 90)], [(150, 90)], [(30, 90)], [(30, 90), (150, 90)]]:
        player.drag(*points)
        counts.append(len(player.game.moves))
    assert counts == [1, 2, 1, 4]


def test_the_map_turns_by_a_swipe_and_a_puzzle_opens_at_the_second_tap():
    player = TouchPlayer()
    player.go("journey")
    player.drag((200, 100), (100, 100))
    assert player.screen.chapter == 2
    player.drag((100, 100), (200, 100))
    card = player.screen.cards[0]
    for route in ("journey", "chapter", "play"):
        player.tap((card.x + 20, card.y + 20))
        assert player.route == route
    assert player.game.tags["Journey"] == "1"


def test_a_rival_is_chosen_by_its_face_unless_it_is_still_to_come():
    player = TouchPlayer()
    player.go("rivals")
    ladder, chosen = player.screen.ladder, []
    for ladder.beaten, x in [(2, 60), (2, 235), (len(RIVALS), 235)]:
        player.tap((x, ladder.y + 20))
        chosen.append(ladder.chosen)
    assert chosen == [1, 2, len(RIVALS) - 1]


def test_pages_turn_by_taps_and_swipes():
    player = at_route("how_to_play")
    pages = []
    for points in [[(150, 90)], [(200, 90), (100, 90)], [(20, 90)], [(100, 90), (200, 90)]]:
        player.drag(*points)
        pages.append(player.screen.page)
    assert pages == [1, 2, 1, 0]


def test_a_panel_that_is_kept_lit_still_pauses_an_abandoned_clock():
    player = TouchPlayer()
    console, panel = player.sim.console, player.sim.hardware.panel
    keep_lit(console)
    player.play(games.deal("fill"))
    for _ in range(2):
        console.idle_ms = 599_990
        player.sim.run(50)
    assert (player.route, panel.percent, panel.asleep) == ("pause", 100, False)


def test_a_touch_keeps_a_kiosk_from_asking_and_answers_it():
    player = TouchPlayer()
    console = player.sim.console
    console.set_kiosk(True)
    player.go_home()
    console.idle_ms = 59_900
    player.tap((5, 5))
    assert player.route == "visitor_menu"
    console.idle_ms = 59_900
    player.sim.run(200)
    assert player.route == "still_there"
    player.tap((5, 5))
    assert player.route == "visitor_menu"


def test_the_words_speak_of_touch_until_a_key_is_pressed():
    player = TouchPlayer()
    player.go("lesson", 0)
    said = [player.screen.teacher.lines]
    player.tap((230, 5))
    said.append(player.screen.teacher.lines)
    player.press("y")
    assert "Drag" in " ".join(said[1])
    assert player.screen.teacher.lines == said[0] != said[1]


@pytest.mark.parametrize("column", range(len(words.CODES)))
def test_the_words_replace_real_phrases_and_fit_the_smallest_panel(column):
    assert list(words.CODES) == text.codes()
    assert set(words.REWORDED) <= set(en.TEXT)
    assert {key for key in en.TEXT if key.startswith("guide.")} <= set(words.REWORDED)
    taught = [both[column] for key, both in words.REWORDED.items() if key.startswith(("guide.", "lesson."))]
    assert [phrase for phrase in taught if len(BODY.wrap(phrase, 132)) > MOST_LINES] == []
    assert [both for both in words.PHRASES.values() if len(BODY.wrap(both[column], 105)) > 2] == []


@pytest.mark.parametrize(("seed", "board"), [(0, "pico-lcd-1.14"), (1, "pico-lcd-1.3"), (2, "pico-2inch")])
def test_random_touches_break_nothing(seed, board):
    player, chance = TouchPlayer(board), random.Random(seed)
    sim, touchscreen = player.sim, player.sim.touchscreen
    routes = set()
    for entry in games.catalogue():
        player.play(games.deal(entry.id, seed))
        for _ in range(40):
            points = [
                (chance.randrange(-5, sim.lcd.width + 5), chance.randrange(-5, sim.lcd.height + 5))
                for _ in range(chance.choice((1, 1, 2, 3)))
            ]
            touchscreen.down(*points[0], chance.random() < 0.5)
            for point in points:
                touchscreen.move(*point)
                chance.choice((int, int, touchscreen.turn, lambda: touchscreen.wheel(1)))()
                sim.mcu.advance(300)
                sim.run(10)
            touchscreen.up()
            sim.run(10)
            routes.add(player.where)
    assert {"PlacePiece", "Landing", "pause"} <= routes
