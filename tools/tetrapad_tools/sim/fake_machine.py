"""The part of MicroPython's `machine` that the firmware uses. It refuses what the chip's own port refuses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tetrapad_tools.chips import esp32_spi_hz
from tetrapad_tools.sim.mcu import FALLING, RISING, USB_HZ, Bus, Mcu

ESP32_FULL_SCALE_VOLTS = (0.95, 1.25, 1.75)  # for each attenuation but the greatest
FULL = 0xFFFF
RP2_LONGEST_WATCH_MS = 8388
WATCHDOG_CONTROL = 0x40058000
WATCHDOG_ENABLE = 1 << 30


def freq(*hz: int) -> int | None:
    mcu = Mcu.current
    if not hz:
        return mcu.hz
    most = 2 if mcu.chip.port == "rp2" and mcu.version >= (1, 24) else 1
    if len(hz) > most:
        raise TypeError(f"function expected at most {most} arguments, got {len(hz)}")
    peripheral_hz = hz[1] if len(hz) == 2 else USB_HZ
    if peripheral_hz not in (USB_HZ, hz[0]):
        raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
    mcu.hz, mcu.peripheral_hz = hz[0], peripheral_hz
    return None


def soft_reset() -> None:
    raise SystemExit  # as on a chip, where it ends main.py


class Pin:
    IN = 0
    OUT = 1
    PULL_UP = 1
    IRQ_FALLING = FALLING
    IRQ_RISING = RISING

    def __init__(self, number: int, mode: int | None = None, pull: int | None = None, *, value: int | None = None):
        mcu = Mcu.current
        if number not in mcu.pads:
            raise ValueError("invalid pin")
        self.number = number
        self._pad = mcu.pads[number]
        if mode is None:
            return
        input_only = number in mcu.chip.input_only
        if mode == Pin.OUT and input_only:
            raise ValueError("pin can only be input")
        self._pad.function = "out" if mode == Pin.OUT else "in"
        # The input-only pins have no pull-ups, and asking for one fails without a word.
        self._pad.pull_up = pull == Pin.PULL_UP and not input_only
        self.value(self._pad.output if value is None else value)

    def value(self, level: int | None = None) -> int | None:
        if level is None:
            return self._pad.level()
        self._pad.output = 1 if level else 0
        self._pad.on_change()
        return None

    __call__ = value

    def irq(self, handler: Callable[["Pin"], object] | None = None, trigger: int = FALLING | RISING) -> None:
        self._pad.handler = partial(handler, self) if handler else None
        self._pad.trigger = trigger


class SPI:
    def __init__(
        self, bus: int, baudrate: int, *, polarity: int = 0, phase: int = 0, sck: Pin, mosi: Pin, **miso: Pin | None
    ) -> None:
        mcu = self._mcu = Mcu.current
        if miso.keys() - {"miso"}:
            raise TypeError("extra keyword arguments given")
        if bus not in mcu.chip.spi_pins:
            raise ValueError(f"SPI({bus}) doesn't exist")
        pins = {"SCK": sck.number, "MOSI": mosi.number}
        if chosen := miso.get("miso"):
            pins["MISO"] = chosen.number
        elif not miso or (mcu.chip.port == "rp2" and mcu.version < (1, 25)):
            pins["MISO"] = mcu.chip.spi_pins[bus][2]
        rate = self._rp2_rate if mcu.chip.port == "rp2" else self._esp32_rate
        self._rate = partial(rate, bus, pins=pins)
        self._number = bus
        hz = self._rate(baudrate)
        for pin in pins.values():
            mcu.pads[pin].function = "spi"
        self._bus = mcu.buses[bus] = Bus(sck.number, mosi.number, polarity << 1 | phase, hz)

    def init(self, *, baudrate: int) -> None:
        hz = self._rate(baudrate)
        if self._mcu.chip.port == "esp32" and hz != self._bus.hz:
            self._mcu.on_floating_clock()  # the port frees the bus and its pins, and builds it anew
        self._bus = self._mcu.buses[self._number] = replace(self._bus, hz=hz)

    def write(self, buffer: bytes | bytearray | memoryview) -> None:
        pads = self._mcu.pads
        data = memoryview(buffer).tobytes()
        if pads[self._bus.sck].function == pads[self._bus.mosi].function == "spi":
            self._mcu.on_spi(self._bus, data)

    def _rp2_rate(self, bus: int, wanted: int, pins: dict[str, int]) -> int:
        for job, pin in pins.items():
            if pin not in self._mcu.chip.spi_choices(bus, job):
                raise ValueError(f"bad {job} pin")
        # The fastest even division of the clock that is not above the wish.
        fastest = self._mcu.peripheral_hz // 2
        return fastest // (fastest // (wanted + 1) + 1)

    def _esp32_rate(self, bus: int, wanted: int, pins: dict[str, int]) -> int:
        chip = self._mcu.chip
        miswired = any(pin not in chip.spi_choices(bus, job) for job, pin in pins.items())
        if miswired or chip.spi_too_fast(bus, pins["SCK"], pins["MOSI"], wanted):
            raise OSError("invalid configuration")
        return esp32_spi_hz(wanted)


class UART:
    def __init__(self, uart: int, baudrate: int, *, tx: Pin, rx: Pin) -> None:
        mcu = self._mcu = Mcu.current
        if uart not in mcu.chip.uarts:
            raise ValueError(f"UART({uart}) doesn't exist")
        for job, pin in (("TX", tx.number), ("RX", rx.number)):
            if pin not in mcu.chip.uart_choices(uart, job):
                raise ValueError(f"bad {job} pin")
            mcu.pads[pin].function = "uart"
        self._heard = mcu.uart_heard = bytearray()

    def any(self) -> int:
        return len(self._heard)

    def readinto(self, buffer: bytearray, most: int) -> int | None:
        count = min(most, len(buffer), len(self._heard))
        buffer[:count] = self._heard[:count]
        del self._heard[:count]
        return count or None

    def write(self, data: bytes) -> int:
        if self._mcu.uart_heard is self._heard:
            self._mcu.on_uart(bytes(data))
        return len(data)

    def flush(self) -> None:
        """Bytes take no time on this wire."""

    def deinit(self) -> None:
        self._mcu.uart_heard = None


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._mcu = Mcu.current
        if pin.number in self._mcu.chip.input_only:
            raise ValueError("pin can only be input")
        self._pad = self._mcu.pads[pin.number]
        self._timer = self._mcu.chip.pwm_timer(pin.number)
        self._pad.function = "pwm"
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        # A slice counts to 65534, after dividing the clock by less than 256.
        lowest = self._mcu.hz / (256 * 65534) if self._mcu.chip.port == "rp2" else 1
        if _whole(hz) < lowest:
            raise ValueError("freq too small")
        if hz > self._mcu.hz // 2:
            raise ValueError("freq too large")
        self._mcu.pwm_hz[self._timer] = hz
        self._pad.on_change()

    def duty_u16(self, duty: int) -> None:
        if not 0 <= _whole(duty) <= FULL:
            raise ValueError("duty_u16 must be from 0 to 65535")
        self._pad.duty = duty
        self._pad.on_change()

    def deinit(self) -> None:
        self._pad.function = None


class _PortConstants(type):
    """Gives ADC the constant that only the ESP32's port has."""

    def __getattr__(cls, name: str) -> int:
        if name == "ATTN_11DB" and Mcu.current.chip.port == "esp32":
            return 3
        raise AttributeError(f"type object 'ADC' has no attribute '{name}'")


class ADC(metaclass=_PortConstants):
    def __init__(self, pin: Pin, *, atten: int | None = None) -> None:
        mcu = Mcu.current
        if pin.number not in mcu.chip.analogue:
            raise ValueError("Pin doesn't have ADC capabilities")
        if mcu.chip.port == "esp32":
            self._full_scale = (*ESP32_FULL_SCALE_VOLTS, mcu.chip.adc_volts)[atten or 0]
        elif atten is None:
            self._full_scale = mcu.chip.adc_volts
        else:
            raise TypeError("function doesn't take keyword arguments")
        self._pad = mcu.pads[pin.number]
        self._pad.function = "adc"

    def read_u16(self) -> int:
        return min(FULL, round((self._pad.volts or 0) / self._full_scale * FULL))


class WDT:
    def __init__(self, *, timeout: int) -> None:
        self._mcu = Mcu.current
        if self._mcu.chip.port == "rp2" and timeout > RP2_LONGEST_WATCH_MS:
            raise ValueError(f"timeout exceeds {RP2_LONGEST_WATCH_MS}")
        self._timeout = timeout
        self._mcu.restart_at = self._mcu.now + timeout

    def feed(self) -> None:
        if self._mcu.restart_at is not None:
            self._mcu.restart_at = self._mcu.now + self._timeout


class _Registers:
    """The only register that the firmware may touch is rp2's watchdog control."""

    def __getitem__(self, address: int) -> int:
        if Mcu.current.chip.port != "rp2" or address != WATCHDOG_CONTROL:
            raise ValueError(f"no register at {address:#x} is modelled")
        return 0 if Mcu.current.restart_at is None else WATCHDOG_ENABLE

    def __setitem__(self, address: int, value: int) -> None:
        if self[address] and not value & WATCHDOG_ENABLE:
            Mcu.current.restart_at = None


mem32 = _Registers()


def _whole(number: int) -> int:
    if not isinstance(number, int):
        raise TypeError(f"can't convert {type(number).__name__} to int")
    return number
