"""Plays until the console asks for room, on littlefs as a Pico W has it: `filling_up.py BUILD INSTALLED_BYTES`."""

import os
import sys

import vfs

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad import games
from tetrapad.solver import Solver, position_of
from tetrapad_console import starting
from tetrapad_console.session import Session
from tetrapad_console.store.ending import end_game

BLOCK, BLOCKS = 4096, 212


class Disk:
    image = memoryview(bytearray(BLOCK * BLOCKS))

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = self.image[block * BLOCK + offset :][: len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self.image[block * BLOCK + offset :][: len(buffer)] = buffer

    def ioctl(self, request, block):
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)


vfs.VfsLfs2.mkfs(Disk(), progsize=256)
vfs.mount(vfs.VfsLfs2(Disk(), progsize=256), "/flash")
os.mkdir("/flash/tetrapad")  # noqa: PTH102
with open("/flash/tetrapad/bundle.bin", "wb") as file:
    file.write(bytes(int(sys.argv[2])))
console = chip.power_on("/flash/saves")
console.saves.change("language", "en")
game = games.deal("fill", 1)
for move in Solver(position_of(game)).answer().moves:
    game.play(move)
played, warned = 0, 0
while True:
    console.navigator.home()
    console.tick()
    warned = warned or (console.screen.note.words == "room.low.home" and played)
    starting.in_place_of_saved(console, "fill", lambda: None)
    if console.navigator.changed:
        break
    assert end_game(console.profile, Session(game))
    played += 1
print(warned, played, len(console.saves.storage.names("game-")), console.saves.storage.free())
