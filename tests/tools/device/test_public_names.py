"""What docs/architecture.md calls public does the same in a build as in the source."""

import runpy
import shutil
from pathlib import Path

SCRIPT = Path(__file__).with_name("public_names.py")
HARDWARE = """
import sys
sys.path.append("tests")
import pretend_chip, tetrapad_board
from tetrapad_console.hal import Hardware
hardware = Hardware(board=tetrapad_board, folder=sys.argv[1])
panel = hardware.panel
panel.window(x=0, y=0, width=1, height=1)
panel.write(bytes(2))
panel.backlight(percent=50)
print(panel.width, panel.height, hardware.keys.poll())
"""


def test_the_engine_answers_calls_by_keyword_as_it_does_on_cpython(micropython, unix_build, capsys):
    runpy.run_path(str(SCRIPT))
    wanted = capsys.readouterr().out
    assert "fixed order" in wanted
    assert micropython(shutil.copy(SCRIPT, unix_build)) == wanted  # a script's own folder is first on its path


def test_the_hardware_takes_keywords(micropython, unix_build, tmp_path):
    (unix_build / "hardware.py").write_text(HARDWARE)
    assert micropython(unix_build / "hardware.py", tmp_path) == "240 240 0\n"
