"""Makes every kind of save on real littlefs, then replays it with the power cut at each write to the flash."""

import os
import sys

import vfs

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad import bots, games, records
from tetrapad_console import starting
from tetrapad_console.hal.storage import Storage
from tetrapad_console.store import library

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
    found = {name: storage.load(name) for name in storage.names()}
    assert not storage.damaged, storage.damaged
    storage.save("next", b"works")
    assert storage.load("next") == b"works"
    vfs.umount("/after")
    return found


def survive(what, action):
    """Each file is as it was or as it becomes, whichever write is the last, and however much of that is done."""
    image = bytearray(flash.image)
    old = contents(image)
    flash.log.clear()
    action()
    new = contents(flash.image)
    assert new != old, what
    for start, data in flash.log:
        for done in (1, len(data) // 2, len(data) - 1, len(data)):
            image[start : start + done] = data[:done]
            found = contents(image)
            for name in set(old) | set(new) | set(found):
                assert found.get(name) in (old.get(name), new.get(name)) or is_between(name, found), (what, name)
            if "current.4rdp" in old:
                assert "current.4rdp" in found or set(found) >= {name for name in new if name.startswith("game-")}
            cuts.append(what)
    erases.append(sum(len(data) == BLOCK for _, data in flash.log))


def is_between(name, found):
    """A score table is written when a game starts and again when it ends, which one move can do."""
    return name.startswith("scores-") and found[name].endswith(b"}")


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
survive("set-up", lambda: [chip.press(console, "a") for _ in range(3)])
enter(games.deal("crisis", 1, {"Players": "4"}))
erases.clear()
while not console.screen.game.over:
    survive("game", move)
print(len(erases), "moves took", sum(erases), "erases")
assert records.read(saves.read(saves.storage.names("game-")[0])).over
enter(records.read("a1O0 c1T0/g"))
survive("picture", lambda: library.keep_picture(saves, console.screen.session))
survive("large file", lambda: saves.write_json("large.json", {"version": 1, "words": "x" * 9000}))
survive("kiosk", lambda: console.set_kiosk(True))
survive("kiosk", lambda: console.set_kiosk(False))
survive("delete", lambda: saves.storage.remove(saves.storage.names("picture-")[0]))
survive("error log", fail)
assert "errors.txt" in os.listdir("/flash/saves")  # noqa: PTH208
print(len(cuts), "cuts survived in", len(set(cuts)), "kinds of save")
