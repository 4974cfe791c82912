"""The lessons, played by key."""

import random

import pytest

from key_player import KeyPlayer
from tetrapad import moves as mv
from tetrapad_console.screens.lessons import scripts
from tetrapad_console.screens.lessons.teacher import MOST_LINES
from tetrapad_console.text import say

LESSONS = range(len(scripts.LESSONS))
# A slow newcomer, as docs/fair.md describes.
SECONDS_A_KEY = 1
WORDS_A_MINUTE = 150


def in_lesson(number, board="pico-lcd-1.3"):
    player = KeyPlayer(board)
    player.go("lessons")
    player.press("down " * number + "a")
    return player


def towards(move, target):
    if mv.shape_of(move) != mv.shape_of(target):
        return "b"
    if mv.x_of(move) != mv.x_of(target):
        return "right" if mv.x_of(move) < mv.x_of(target) else "left"
    return "up" if mv.y_of(move) < mv.y_of(target) else "down"


def take_step(player):
    lesson = player.screen
    if lesson.task == scripts.READ:
        player.press("a")
    elif lesson.task == scripts.PUT_BACK:
        player.press("hold:b")
    elif lesson.task == scripts.ANY:
        player.make(max(player.game.placements(), key=lambda move: player.game.preview(move) or 0))
    elif lesson.task.startswith(scripts.TRY):
        player._to_tray()
        player.until(lambda: lesson.kind == mv.kind_of(lesson.target), "right")
        player.press("a")
        player.until(lambda: player.where == "Reading", lambda: towards(lesson.mode.move, lesson.target))
        assert player.game.why_not(lesson.mode.under.move) == "Would close off enemy cells"
    else:
        player.make(lesson.target)


@pytest.mark.parametrize("board", ["pico-lcd-1.14", "pico-2inch"])
@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_takes_under_two_minutes_and_stores_nothing(number, board):
    player = in_lesson(number, board)
    lesson, start, files = player.screen, player.sim.mcu.now, sorted(player.sim.folder.iterdir())
    said, show = {lesson.teacher.words}, lesson.teacher.show

    def listen(words):
        show(words)
        said.add(words)
        assert len(lesson.teacher.lines) <= MOST_LINES, words

    lesson.teacher.show = listen
    player.pressed.clear()
    while player.screen is lesson:
        player.assert_up_to_date()
        take_step(player)
    assert player.where == "passed"
    assert all(say(words) != words for words in said)
    reading = sum(len(say(words).split()) for words in said) * 60 / WORDS_A_MINUTE
    seconds = (player.sim.mcu.now - start) / 1000 + len(player.pressed) * SECONDS_A_KEY + reading
    print(f"{scripts.LESSONS[number][0]}: {len(player.pressed)} keys, {seconds:.0f} s")
    assert seconds < 120
    assert sorted(player.sim.folder.iterdir()) == files


@pytest.mark.parametrize("number", LESSONS)
def test_random_keys_never_lead_to_a_dead_end(number):
    chance = random.Random(number)
    player = in_lesson(number, "pico-lcd-1.14")
    lesson = player.screen
    while player.screen is lesson:
        for _ in range(12):
            if player.screen is lesson:
                player.press(chance.choice(["up", "down", "left", "right", "press", "a", "a", "b", "hold:b"]))
            if player.where == "skip":
                player.press("b")
        if player.screen is lesson:
            take_step(player)
    assert player.where == "passed"


def test_the_guide_names_the_next_key_wherever_the_player_is():
    player = in_lesson(0)
    for keys, words in [
        ("", "guide.goal"),
        ("a", "guide.put_back"),
        ("hold:b up", "guide.tray"),
        ("b right right", "guide.take"),
        ("a left", "guide.move"),
    ]:
        player.press(keys)
        assert player.screen.teacher.words == words


def test_a_legal_move_off_the_outline_is_refused():
    player = in_lesson(1)
    player.press("a a right right right right right right right right a a")
    assert len(player.game.moves) == 6
    assert player.screen.status.message == "Match the outline"


def test_b_asks_before_it_skips():
    player = in_lesson(0)
    lesson = player.screen
    player.press("b b")
    assert player.screen is lesson
    player.press("b up a")
    assert player.where == "home"


@pytest.mark.parametrize("number", [1, 2])
def test_skipping_a_games_lesson_leads_to_its_set_up(number):
    player = in_lesson(number)
    player.press("b a")
    assert (player.route, player.screen.entry.id) == ("set_up", scripts.LESSONS[number][2])


def test_the_first_start_teaches_the_controls_and_no_later_one_does(tmp_path):
    player = KeyPlayer(folder=tmp_path, language=None)
    player.press("down a")
    assert (player.route, player.screen.number, say("key.skip")) == ("lesson", 0, "跳過")
    while player.route == "lesson":
        take_step(player)
    player.press("a")
    assert player.route == "journey"
    assert KeyPlayer(folder=tmp_path, language=None).route == "home"
