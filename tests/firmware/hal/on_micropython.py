"""Run by MicroPython, for test_on_micropython.py: `heap` or `disk`."""

import os
import sys

import micropython


class Part:
    """Stands for any Pin, SPI, PWM or ADC, and allocates nothing once it is made."""

    IN = OUT = PULL_UP = IRQ_FALLING = IRQ_RISING = 1

    def __init__(self, *args, **keywords):
        self.level = 1
        self.reading = 32768

    def __call__(self, level=None):
        return self.level

    def read_u16(self):
        return self.reading

    def write(self, value, other=None):
        self.last = value

    irq = freq = duty_u16 = write


class Machine:
    Pin = SPI = PWM = ADC = Part


class Clock:
    now = 0

    def ticks_ms(self):
        return self.now

    def ticks_add(self, ticks, delta):
        return ticks + delta

    def ticks_diff(self, later, earlier):
        return later - earlier

    def sleep_ms(self, ms):
        self.now += ms


class Board:
    def __init__(self, name):
        facts = {}
        with open(f"boards/{name}.py") as file:
            exec(file.read(), facts)
        for fact, value in facts.items():
            setattr(self, fact, value)


class RamFlash:
    BLOCK = 512
    BLOCKS = 32

    def __init__(self):
        self.data = bytearray(self.BLOCK * self.BLOCKS)

    def readblocks(self, block, buffer, offset=0):
        start = block * self.BLOCK + offset
        buffer[:] = self.data[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        start = block * self.BLOCK + offset
        self.data[start : start + len(buffer)] = buffer

    def ioctl(self, request, argument):
        return {4: self.BLOCKS, 5: self.BLOCK}.get(request, 0)


def heap(hardware):
    """Play with the heap locked, where any allocation is a MemoryError."""
    button, axis = hardware.keys._sources[0]._pin, hardware.keys._sources[-1]._x._adc
    pixels, heard = bytes(32), bytearray(64)
    hardware.buzzer.play(b"\x45\x01")
    micropython.heap_lock()
    hardware.buzzer.play(b"\x45\x01\x00\x01\x51\x01")
    for step in range(100):
        clock.sleep_ms(10)
        button.level = 0 if 10 < step < 70 else 1
        axis.reading = 0 if 10 < step < 40 else 32768
        hardware.keys.pace(1, True)
        heard[hardware.keys.poll()] += 1
        hardware.buzzer.tick()
        hardware.panel.window(step, step, 4, 4)
        hardware.panel.write(pixels)
    micropython.heap_unlock()
    print("events", sum(heard[1:]), "seed", 0 <= hardware.seed() < 1 << 30)


def disk(hardware):
    """Fill a real littlefs."""
    import vfs

    if not hasattr(vfs, "VfsLfs2"):
        print("no littlefs")
        return
    flash = RamFlash()
    vfs.VfsLfs2.mkfs(flash)
    vfs.mount(vfs.VfsLfs2(flash), "/flash")
    storage = hardware.storage
    print(storage.names(), storage.load("game"))
    storage.save("game", b"older")
    storage.save("game", b"old")
    try:
        storage.save("game", bytes(len(flash.data)))
    except OSError as error:
        print("full", error.errno)
    print(storage.load("game"), os.listdir("/flash/saves"))  # noqa: PTH208
    storage.save("game", b"new")
    print(storage.load("game"), storage.damaged)


clock = sys.modules["time"] = Clock()
sys.modules["machine"] = Machine
from tetrapad_console.hal import Hardware  # noqa: E402

globals()[sys.argv[1]](Hardware(Board("esp32-devkit"), "/flash/saves"))
