"""Just enough of a chip to run the whole console on MicroPython's Unix port. Once set up, it allocates nothing."""

import sys

LAST_TICK = (1 << 30) - 1


class Pin:
    IN = OUT = PULL_UP = IRQ_FALLING = IRQ_RISING = 1
    by_number = {}  # noqa: RUF012

    def __init__(self, number, *args, **keywords):
        self.level = 1
        Pin.by_number[number] = self

    def __call__(self, level=None):
        return self.level

    def irq(self, handler, trigger):
        self.handler = handler

    def drive(self, level):
        self.level = level
        self.handler(self)


class Part:
    """Stands for any SPI, PWM, ADC or watchdog."""

    def __init__(self, *args, **keywords):
        self.reading = 32768

    def read_u16(self):
        return self.reading

    def write(self, value=None):
        pass

    freq = duty_u16 = deinit = feed = write
    init = __init__


class Machine:
    Pin = Pin
    SPI = PWM = ADC = WDT = Part
    mem32 = {0x40058000: 0}  # noqa: RUF012
    soft_reset = sys.exit

    @staticmethod
    def freq(*hz):
        return 125_000_000


class Clock:
    now = 0

    @staticmethod
    def ticks_ms():
        return Clock.now

    @staticmethod
    def ticks_add(ticks, delta):
        return ticks + delta & LAST_TICK

    @staticmethod
    def ticks_diff(later, earlier):
        ahead = later - earlier & LAST_TICK
        return ahead if ahead <= LAST_TICK // 2 else ahead - LAST_TICK - 1

    @staticmethod
    def sleep_ms(ms):
        Clock.now = Clock.now + ms & LAST_TICK


sys.modules["time"] = Clock
sys.modules["machine"] = Machine


def power_on(folder, seed=1):
    """The console of the build that is first on the path."""
    import tetrapad_board
    from tetrapad_console.console import Console
    from tetrapad_console.hal import Hardware

    hardware = Hardware(tetrapad_board, folder)
    hardware.seed = lambda: seed
    return Console(hardware)


def wait(console, ms, step=30):
    while ms > 0:
        ms -= step
        Clock.sleep_ms(step)
        console.tick()
    if console.fault:
        raise console.fault


def press(console, name, ms=30):
    pin = Pin.by_number[console.hardware.board.KEYS[name]]
    pin.drive(0)
    wait(console, ms)
    pin.drive(1)
    wait(console, 30)
