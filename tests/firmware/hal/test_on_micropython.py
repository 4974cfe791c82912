from pathlib import Path

import pytest

SCRIPT = Path(__file__).with_name("on_micropython.py")


def test_keys_buzzer_and_panel_allocate_nothing(micropython):
    # A button's press and HELD, and the stick's press and one REPEAT.
    assert micropython(SCRIPT, "heap").split() == ["events", "4", "seed", "True"]


def test_a_full_littlefs_keeps_the_old_file(micropython):
    lines = micropython(SCRIPT, "disk").splitlines()
    if lines == ["no littlefs"]:
        pytest.skip("this build of MicroPython has no littlefs")
    assert lines == ["[] None", "full 28", "b'old' ['game']", "b'new' []"]
