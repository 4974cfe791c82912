"""The whole compiled console on real MicroPython. The scripts are in on_unix/."""

import os
import re

import pytest

from tetrapad import games
from tetrapad_tools.device import build
from tetrapad_tools.device.inline import module_name

SCRIPTS = "tests/firmware/on_unix/"


@pytest.fixture
def heap(word_size):
    """As much room as a Pico has, which keeps native code in its heap."""
    return {4: "228K", 8: "420K"}[word_size]


def test_the_native_kernels_agree_with_their_plain_twins(micropython, unix_build):
    assert micropython(SCRIPTS + "twins.py", 1500) == "1500 cases agree\n"


def test_no_import_nests_deeper_than_a_picos_stack_allows(micropython, unix_build, tmp_path):
    names = [module_name(path) for path in build.modules_among(build.source("picosystem"))]
    depths = dict(map(str.split, micropython(SCRIPTS + "nesting.py", unix_build, tmp_path, *names).splitlines()))
    assert list(depths) == names
    assert [name for name in names if int(depths[name]) > 3] == []
    assert depths["tetrapad.bots.a2"] == "2"


def test_a_power_cut_at_any_write_leaves_the_old_state_or_the_new(micropython, unix_build):
    last = micropython(SCRIPTS + "power_cuts.py", unix_build).splitlines()[-1]
    cuts, kinds = map(int, re.fullmatch(r"(\d+) cuts survived in (\d+) kinds of save", last).groups())
    assert (cuts > 500, kinds) == (True, 8)


@pytest.mark.parametrize("language", ["en", "zh_tw"])
def test_drawing_steering_and_resting_allocate_nothing(micropython, unix_build, tmp_path, language):
    lines = micropython(SCRIPTS + "heap.py", unix_build, tmp_path, language, "steering").splitlines()
    assert lines == [f"{entry.id} 0" for entry in games.catalogue()]


def test_ten_visits_to_every_game_leave_the_heap_as_one_does(micropython, unix_build, heap, tmp_path):
    live = [
        int(line)
        for line in micropython(SCRIPTS + "heap.py", unix_build, tmp_path, "zh_tw", "visits", heap=heap).split()
    ]
    assert live[-1] <= live[0] + 256  # the collector may take a stray word on the stack for a pointer


def test_a_soak_raises_nothing_and_levels_off(micropython, unix_build, heap, tmp_path):
    """`SOAK_EVENTS=1000000` makes it the long one."""
    events = os.environ.get("SOAK_EVENTS", "20000")
    report = micropython(SCRIPTS + "soak.py", unix_build, tmp_path, events, 7, heap=heap)
    print(report)
    _, live, files, size, screens = zip(*(map(int, line.split()) for line in report.splitlines()), strict=True)
    assert screens[-1] >= 15
    assert min(live[-2:]) - max(live[:-2]) < 4096  # names that are met for the first time stay
    assert files[-1] < 400
    assert size[-1] < 400_000
