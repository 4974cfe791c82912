"""Films the simulator being played by keys, for the README: `python tests/trailer.py docs/images`."""

import sys
from pathlib import Path

from PIL import Image

from tetrapad import bots
from tetrapad.solver import Solver, position_of
from tetrapad_console.store import journey, rivals
from tetrapad_console.text import say
from visitor import Visitor

FRAME_MS = 80
GAP = 8


class Actor(Visitor):
    """A player some way into the journey and the ladder, who pauses after each key."""

    def __init__(self, language):
        super().__init__(seed=4, language=language)
        self.frames = []
        self.sim.console.saves.write_json(journey.FILE, {"version": 1, "stars": "3323" * 8 + "33"})
        self.sim.console.saves.write_json(rivals.FILE, {"version": 1, "beaten": {"crisis": 2, "a2-1.2": 3}})
        self.go_home()

        tick = self.sim.tick

        def tick_and_film():
            tick()
            if self.sim.mcu.now >= self.next_frame:
                self.next_frame = self.sim.mcu.now + FRAME_MS
                self.frames.append(self.sim.image())

        self.next_frame, self.sim.tick = 0, tick_and_film

    def press(self, keys):
        for key in keys.split():
            super().press(f"wait:{FRAME_MS} {key}")


def animation(language):
    actor = Actor(language)
    actor.sim.run(1200)
    actor.press("a")
    actor.sim.run(1200)
    actor.press("a")
    for move in Solver(position_of(actor.game)).answer().moves:
        actor.make(move)
    actor.press("a")
    actor.sim.run(1800)
    actor.go("rivals", "crisis")
    actor.sim.run(1200)
    kept = len(actor.frames)
    actor.press("a")
    actor.go_on()
    for turn in range(7):
        if turn == 5:  # the opening is left out
            del actor.frames[kept:]
        actor.make(bots.best(actor.game, turn, 3))
    actor.sim.run(800)
    return actor.frames


def stills():
    actor = Actor("en")
    pictures = [actor.sim.image()]
    actor.go("rivals", "crisis")
    pictures.append(actor.sim.image())
    for ms in (31_000, 14_000):
        actor.go_home()
        actor.start(say("Puzzles"))
        actor.solve(ms)
    pictures.append(actor.sim.image())
    actor.go("finished")
    pictures.append(actor.sim.image())
    sheet = Image.new("RGBA", (len(pictures) * (240 + GAP) - GAP, 240))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index * (240 + GAP), 0))
    return sheet


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    stills().save(folder / "playing.png", optimize=True)
    for language, name in (("en", "play.gif"), ("zh_tw", "play-zh-TW.gif")):
        first, *rest = (frame.resize((480, 480), Image.NEAREST) for frame in animation(language))
        first.save(folder / name, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)
