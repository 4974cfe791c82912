"""The integer network and its search give the very same numbers everywhere."""

import runpy
import shutil
from pathlib import Path

import pytest

from tetrapad.zero import layout

SCRIPT = Path(__file__).with_name("traces.py")


@pytest.fixture
def on_cpython(capsys):
    assert runpy.run_path(str(SCRIPT))["RESULTS"] == layout.RESULTS
    *lines, kernel = capsys.readouterr().out.splitlines()
    assert (len(lines), kernel) == (14, "tetrapad.zero.crisis_plain")
    return lines


def test_micropython_agrees(on_cpython, micropython):
    assert micropython(SCRIPT).splitlines() == [*on_cpython, "tetrapad.zero.crisis_plain"]


@pytest.mark.slow
def test_the_native_twins_that_the_build_makes_agree(on_cpython, micropython, unix_build):
    script = shutil.copy(SCRIPT, unix_build)  # a script's own folder is first on its path
    assert micropython(script).splitlines() == [*on_cpython, "tetrapad.zero.crisis_viper"]


def test_the_emulated_chip_agrees(uf2, on_cpython):
    pytest.importorskip("rp2040py")
    from tetrapad_tools.device import build
    from tetrapad_tools.device.pico import Pico

    files = {path: data for path, data in build.for_board("pico-lcd-1.3").items() if path.startswith("tetrapad/")}
    *lines, kernel = Pico(uf2, files).exec(SCRIPT.read_text("utf-8")).splitlines()
    assert lines == on_cpython
    assert kernel.endswith("viper")
