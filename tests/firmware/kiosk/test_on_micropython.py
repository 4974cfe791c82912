"""The build on real MicroPython, where closed screens are unloaded."""

import shutil

import pytest

from firmware.kiosk.test_lessons import take_step
from firmware.kiosk.test_stored_formats import V1
from visitor import OWNER_KEYS, Visitor


@pytest.fixture
def saves(tmp_path):
    return lambda name: shutil.copytree(V1, tmp_path / name, ignore=shutil.ignore_patterns("settings.json"))


@pytest.fixture
def screens(micropython, unix_build, saves):
    def run(keys):
        return micropython("tests/firmware/kiosk/on_micropython.py", unix_build, saves("chip"), *keys).split()

    return run


def test_a_visit_the_lessons_and_the_owners_menus_go_as_in_the_simulator(screens, saves):
    visitor, expected = Visitor("picosystem", folder=saves("simulator")), []

    def look(*labels):
        for label in labels:
            visitor.choose(label)
        visitor.pressed.append("?")
        expected.append(visitor.route)

    look("Puzzles")
    visitor.solve()
    look("Enter initials")
    visitor.spell("BAD")
    look()
    visitor.press("a")
    look("Home", "Learn to play", "The controls")
    for onwards in ("Next lesson", "Next lesson", "Home"):
        while visitor.route == "lesson":
            take_step(visitor)
        look(onwards)
    visitor.press(OWNER_KEYS)
    look("Best times", "Crisis on Touching")
    visitor.press("down a down a b b")
    look("Games on offer")
    visitor.press("b")
    look("Leave kiosk", "Leave kiosk", "More", "Club table", "Standings")
    visitor.press("b down down a")
    look("A draw")
    assert screens(visitor.pressed) == expected


def test_left_alone_it_goes_round_the_attract_loop(screens):
    seen = screens(["a", "wait:61000", "?", "wait:14000"] + ["wait:2500", "?"] * 30)
    changes = [name for name, before in zip(seen, [None, *seen], strict=False) if name != before]
    assert changes[:7] == ["still_there"] + [
        "attract_" + page for page in ("title", "game", "best", "solver", "address", "title")
    ]
