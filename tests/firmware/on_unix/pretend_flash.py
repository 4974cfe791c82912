"""Gives the Unix port a Pico's flash, outside its heap, and runs a module from there: `DISK MODULE ARGUMENTS`.

Before that, a copy of the process runs each line of its input, so that an image can be linked for these addresses.
"""

import os
import sys

import ffi
import micropython
from uctypes import bytearray_at

BLOCK, SIZE = 4096, 352 * 4096
ANY_USE, PRIVATE_MEMORY = 7, 0x22
libc = ffi.open("libc.so.6")
flash = bytearray_at(libc.func("p", "mmap", "pLiiil")(0, SIZE, ANY_USE, PRIVATE_MEMORY, -1, 0), SIZE)


class Rp2:
    @staticmethod
    def Flash():  # noqa: N802 - MicroPython's name
        return flash


@micropython.viper
def copy(start: int, buffer, writing: bool):
    ours, theirs = ptr8(flash), ptr8(buffer)
    for at in range(int(len(buffer))):
        if writing:
            ours[start + at] = theirs[at]
        else:
            theirs[at] = ours[start + at]


class Blocks:
    """Like a Pico's, it allocates nothing, so it works while the heap is locked."""

    def readblocks(self, block, buffer, offset):
        copy(block * BLOCK + offset, buffer, False)

    def writeblocks(self, block, buffer, offset):
        copy(block * BLOCK + offset, buffer, True)

    def ioctl(self, request, _):
        return SIZE // BLOCK if request == 4 else BLOCK if request == 5 else 0


def load():
    with open(sys.argv[1], "rb") as disk:
        disk.readinto(flash)


sys.modules["rp2"] = Rp2
if not libc.func("i", "fork", "")():
    names = {"load": load}
    while line := sys.stdin.readline():
        exec(eval(line), names)
    sys.exit()
libc.func("i", "wait", "p")(0)
load()
os.umount("/")
os.mount(os.VfsLfs2(Blocks(), progsize=256), "/")
sys.path[:] = [""]
sys.argv[:2] = []
__import__(sys.argv[0])
