"""The web page in Chromium: from a key to its picture, beside the same firmware on CPython in the simulator."""

import argparse
import os
import shutil
import statistics
import threading
import time
from urllib.parse import urlencode

from tetrapad import records
from tetrapad_tools.sim import Simulator
from tetrapad_tools.web import runtime, server, site

RECORD = "a1I0 b1I0 c1I0 d1I0 e1O0 e3O0 g1O0 g3O0 i1L0 k1J0 a5T0 d5S0"
# The keys that lead to a scene from the one before, and two that are then pressed in turn.
SCENES = (
    ("step through a record", "", "left right"),
    ("open a menu, and return to the board", "", "a b"),
    ("move in a menu", "a", "down up"),
    ("choose a piece", "a", "right left"),
    ("move a piece", "a", "up down"),
    ("turn a piece", "", "b b"),
)
PRESS = """async (name) => {
  const chip = await import("./chip.js");
  const start = performance.now();
  chip.request("key", name, true);
  await chip.request("key", name, false); // answered after the tick that the press began, and after its picture
  return performance.now() - start;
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
        page.evaluate(PRESS, "a")  # the language

        print("| ms from a key to its picture | page, median | page, least | CPython, median |\n|---|---|---|---|")
        for scene, way, keys in SCENES:
            for key in way.split():
                page.evaluate(PRESS, key)
                sim.press(key)
            presses = keys.split() * (5 if args.quick else 25)
            ours = [page.evaluate(PRESS, key) for key in presses]
            peer = [_on_cpython(sim, key) for key in presses]
            print(f"| {scene} | {statistics.median(ours):.1f} | {min(ours):.1f} | {statistics.median(peer):.1f} |")
        serving.shutdown()


def _on_cpython(sim: Simulator, key: str) -> float:
    start = time.process_time()
    sim.press(key)
    return (time.process_time() - start) * 1000
