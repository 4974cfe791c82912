"""Makes the firmware importable on a computer, by giving its hardware modules our `machine` and `time`."""

import importlib
import sys
import time

from tetrapad_tools.sim import fake_machine, fake_time


def install() -> None:
    sys.modules["machine"] = fake_machine
    # Everything else in the process needs the real `time`, so ours stands in only while the clock is imported.
    sys.modules["time"] = fake_time
    try:
        importlib.import_module("tetrapad_console.hal.clock")
    finally:
        sys.modules["time"] = time
