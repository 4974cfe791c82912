"""Makes every kind of save on real littlefs, then replays it with the power cut at each write to the flash."""

import os
import sys

import vfs

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad import bots, games, records
from tetrapad_console import starting
from tetrapad_console.hal.storage import Storage
from tetrapad_console.store import journal, library
from tetrapad_console.store.saves import Saves

BLOCK, BLOCKS = 4096, 48


class Flash:
    """NOR flash: a write can only clear bits, and an erase sets a whole block."""

    def __init__(self, image):
        self.image = bytearray(image)
        self.log = []  # each change: where, and the bytes that it left there

    def readblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        buffer[:] = memoryview(self.image)[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        self.change(start, bytes(self.image[start + at] & buffer[at] for at in range(len(buffer))))

    def ioctl(self, request, block):
        if request == 6:
            self.change(block * BLOCK, b"\xff" * BLOCK)
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)

    def change(self, start, data):
        self.image[start : start + len(data)] = data
        self.log.append((start, data))


def mount(device, where):
    vfs.mount(vfs.VfsLfs2(device, progsize=256), where)  # as on a Pico


def contents(image):
    """What a board with this flash would find at power-on. It must also be able to save again."""
    mount(Flash(image), "/after")
    storage = Storage("/after/saves")
    journal.complete(Saves(storage))
    found = {name: storage.load(name) for name in storage.names()}
    assert not storage.damaged, storage.damaged
    storage.save("next", b"works")
    assert storage.load("next") == b"works"
    vfs.umount("/after")
    return found


def survive(what, action):
    """The files are all as they were or all as they become, whichever write is the last, and however much is done."""
    image = bytearray(flash.image)
    old = contents(image)
    flash.log.clear()
    action()
    new = contents(flash.image)
    assert new != old, what
    for start, data in flash.log:
        for done in (1, len(data) // 2, len(data) - 1, len(data)):
            image[start : start + done] = data[:done]
            assert contents(image) in (old, new), what
            cuts.append(what)
    erases.append(sum(len(data) == BLOCK for _, data in flash.log))


def enter(game):
    starting.play(console, game)
    console.tick()


def move():
    play = console.screen
    play.game.play(bots.best(play.game, 1, 1))
    play.moved()


def fail():
    console.screen.tick = lambda ms: 1 // 0
    console.tick()


flash = Flash(b"\xff" * BLOCK * BLOCKS)
vfs.VfsLfs2.mkfs(flash, progsize=256)
mount(flash, "/flash")
cuts, erases = [], []
console = chip.power_on("/flash/saves")
saves = console.saves
survive("settings", lambda: [console.screen.choose("en"), console.tick()])
survive("settings", lambda: saves.change("volume", 3))
survive("set-up", lambda: saves.write_json("set-ups.json", {"version": 1}))
saves.write_json("club.json", {"version": 2, "names": ["ABE", "BEA"]})
enter(games.deal("crisis", 1, {"Club": "ABE BEA", "Seed": "1"}))
erases.clear()
while not console.screen.game.over:
    survive("game", move)
print(len(erases), "moves took", sum(erases), "erases")
assert records.read(saves.read(saves.storage.names("game-")[0])).over
assert ['."' in saves.read("club.json"), len(saves.storage.names("scores-"))] == [False, 1]
enter(records.read("a1O0 c1T0/g"))
survive(
    "picture", lambda: saves.write_record(library.next_name(saves, library.PICTURE, "pattern"), console.screen.session)
)
survive("large file", lambda: saves.write_json("large.json", {"version": 1, "words": "x" * 9000}))
survive("kiosk", lambda: console.set_kiosk(True))
survive("kiosk", lambda: console.set_kiosk(False))
survive("delete", lambda: saves.storage.remove(saves.storage.names("picture-")[0]))
survive("error log", fail)
assert "errors.txt" in os.listdir("/flash/saves")  # noqa: PTH208
print(len(cuts), "cuts survived in", len(set(cuts)), "kinds of save")
