import sys

import pytest

from tetrapad_tools import boards
from tetrapad_tools.sim import fake_time
from tetrapad_tools.sim.fake_machine import ADC, PWM, SPI, Pin, freq
from tetrapad_tools.sim.mcu import Mcu
from tetrapad_tools.sim.st7789 import RAMWR, SLPOUT, ST7789
from tetrapad_tools.sim.wiring import PanelWires


def pico_bus(hz=62_500_000, **miso):
    return SPI(1, hz, sck=Pin(10), mosi=Pin(11), **miso)


@pytest.mark.parametrize(
    ("version", "miso", "function"),
    [((1, 25), {}, "spi"), ((1, 24), {"miso": None}, "spi"), ((1, 25), {"miso": None}, "out")],
)
def test_spi_claims_its_default_miso(version, miso, function):
    mcu = Mcu("rp2040", version)
    Pin(8, Pin.OUT)
    pico_bus(**miso)
    assert mcu.pads[8].function == function


@pytest.mark.parametrize(
    ("version", "raised", "wanted", "got"),
    [
        ((1, 23), False, 62_500_000, 62_500_000),
        ((1, 24), False, 62_500_000, 24_000_000),
        ((1, 24), True, 62_500_000, 62_500_000),
        ((1, 24), True, 60_000_000, 31_250_000),
    ],
)
def test_the_peripheral_clock_limits_spi(version, raised, wanted, got):
    mcu = Mcu("rp2040", version)
    if raised:
        freq(freq(), freq())
    pico_bus(wanted)
    assert mcu.buses[1].hz == got


@pytest.mark.parametrize(
    ("chip", "action", "error"),
    [
        ("rp2040", lambda: freq(125_000_000, 125_000_000), TypeError),
        ("rp2040", lambda: Pin(30), ValueError),
        ("rp2040", lambda: SPI(0, 1000, sck=Pin(10), mosi=Pin(11)), ValueError),
        ("rp2040", lambda: SPI(2, 1000, sck=Pin(18), mosi=Pin(19)), ValueError),
        ("rp2040", lambda: pico_bus().write([1, 2]), TypeError),
        ("rp2040", lambda: PWM(Pin(0), freq=7, duty_u16=0), ValueError),
        ("rp2040", lambda: PWM(Pin(0), freq=440.0, duty_u16=0), TypeError),
        ("rp2040", lambda: ADC(Pin(22)), ValueError),
        ("rp2040", lambda: ADC(Pin(26), atten=3), TypeError),
        ("rp2040", lambda: ADC.ATTN_11DB, AttributeError),
        ("esp32", lambda: Pin(24), ValueError),
        ("esp32", lambda: Pin(34, Pin.OUT), ValueError),
        ("esp32", lambda: PWM(Pin(26), freq=440, duty_u16=65536), ValueError),
        ("esp32", lambda: SPI(1, 40_000_000, sck=Pin(18), mosi=Pin(23)), OSError),
        ("esp32", lambda: fake_time.ticks_add(0, 1 << 29), OverflowError),
    ],
)
def test_what_a_port_refuses(chip, action, error):
    Mcu(chip, (1, 23))
    with pytest.raises(error):
        action()


def test_pins_of_one_slice_share_a_frequency():
    mcu = Mcu("rp2040")
    PWM(Pin(13), freq=1000, duty_u16=1)
    PWM(Pin(28), freq=440, duty_u16=1)
    assert mcu.pwm_hz[mcu.chip.pwm_timer(13)] == 440


def test_an_esp32s_input_only_pins_have_no_pull_up():
    Mcu("esp32")
    assert [Pin(pin, Pin.IN, Pin.PULL_UP).value() for pin in (33, 34)] == [1, 0]


def test_a_centred_stick_is_off_an_esp32s_scale_without_attenuation():
    Mcu("esp32").drive(34, 1.65)
    assert ADC(Pin(34)).read_u16() == 65535
    assert 30_000 < ADC(Pin(34), atten=ADC.ATTN_11DB).read_u16() < 36_000


@pytest.mark.parametrize(
    ("cs", "after_reset", "after_waking", "heard"), [(0, 120, 5, 2), (1, 120, 5, 0), (0, 100, 5, 0), (0, 120, 4, 0)]
)
def test_the_panel_listens_only_when_selected_and_ready(cs, after_reset, after_waking, heard):
    mcu, lcd = Mcu("rp2040"), ST7789(240, 240)
    PanelWires(mcu, boards.load("pico-lcd-1.3"), lcd)
    spi, dc = pico_bus(miso=None), Pin(8, Pin.OUT, value=0)
    Pin(9, Pin.OUT, value=cs)
    Pin(12, Pin.OUT, value=0).value(1)
    mcu.advance(after_reset)
    spi.write(bytes([SLPOUT]))
    mcu.advance(after_waking)
    spi.write(bytes([RAMWR]))
    dc(1)
    spi.write(b"\0\0")
    assert lcd.pixel_bytes == heard


def test_ticks_wrap():
    Mcu("rp2040", start_ms=(1 << 30) - 5)
    before = fake_time.ticks_ms()
    fake_time.sleep_ms(8)
    assert fake_time.ticks_ms() == fake_time.ticks_add(before, 8) == 3
    assert (fake_time.ticks_diff(3, before), fake_time.ticks_diff(before, 3)) == (8, -8)


def test_a_loop_that_watches_the_clock_ends():
    Mcu("rp2040")
    assert max(fake_time.ticks_ms() for _ in range(2000)) > 5


def test_the_process_keeps_its_own_time():
    assert hasattr(sys.modules["time"], "monotonic")
