"""The web page in Chromium: the cost of a key and its picture, beside the same firmware on CPython in the simulator."""

import argparse
import os
import shutil
import threading
import time
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from tetrapad import records
from tetrapad_tools.sim import Simulator
from tetrapad_tools.web import runtime, server, site

RECORD = "a1I0 b1I0 c1I0 d1I0 e1O0 e3O0 g1O0 g3O0 i1L0 k1J0 a5T0 d5S0"
# The keys that lead to a scene from the one before, and two that are then pressed in turn.
SCENES = (
    ("step through a record", "", "left right"),
    ("open a menu, or return to the board", "", "a b"),
    ("move in a menu", "a", "down up"),
    ("choose a piece", "a", "right left"),
    ("move a piece", "a", "up down"),
    ("turn a piece", "", "b b"),
)
PRESS = """async (names) => {
  const chip = await import("./chip.js");
  for (const name of names) {
    chip.request("key", name, true);
    await chip.request("key", name, false); // answered after the tick that the press began, and after its picture
  }
}"""


def run(args: argparse.Namespace) -> None:
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not chromium:
        print("Skipped: put `chromium` on PATH, or set CHROMIUM.")
        return
    from playwright.sync_api import sync_playwright

    files = site.make(runtime.get())
    print(f"The site is {sum(map(len, files.values())) // 1024} KB.\n")
    sim = Simulator()
    sim.view(records.read(RECORD))
    with server.Server(files, server.LOOPBACK, 0) as serving, sync_playwright() as playwright:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.goto(f"http://{server.LOOPBACK}:{serving.port}/#{urlencode({'record': RECORD})}")
        page.wait_for_function("() => !location.hash")

        inspector = browser.new_browser_cdp_session()

        def page_seconds() -> float:
            processes = inspector.send("SystemInfo.getProcessInfo")["processInfo"]
            return float(sum(process["cpuTime"] for process in processes if process["type"] == "renderer"))

        print("| CPU ms for a key | the page | CPython |\n|---|---|---|")
        for scene, way, keys in SCENES:
            presses = keys.split() * (10 if args.quick else 100)
            warm_up = (way + " " + keys).split()
            page.evaluate(PRESS, warm_up)
            sim.type(" ".join(warm_up))
            ours = _cost(page_seconds, partial(page.evaluate, PRESS, presses)) / len(presses)
            peer = _cost(time.process_time, partial(sim.type, " ".join(presses))) / len(presses)
            print(f"| {scene} | {ours:.1f} | {peer:.1f} |", flush=True)
        serving.shutdown()


def _cost(seconds: Callable[[], float], job: Callable[[], object]) -> float:
    start = seconds()
    job()
    return (seconds() - start) * 1000
