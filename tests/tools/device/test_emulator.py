"""The rig itself. The times here are on the emulated clock, which does not depend on the host."""

import pytest

from tetrapad_tools.device import build
from tetrapad_tools.device.emulator import QUIET_MS, TAP_MS, Emulator
from tetrapad_tools.device.pico import EmulatorError, Pico

BOARD = "pico-lcd-1.3"
FRAME_BYTES = 240 * 240 * 2
RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
OPEN_PANEL = """
import machine, time, tetrapad_board
from tetrapad_console.hal.panel import Panel
panel = Panel(tetrapad_board)
panel.backlight(100)
red, blue = b"\\xf8\\x00", b"\\x00\\x1f"
"""
PAINT_ON_A = """
panel.window(0, 0, 240, 240)
panel.write(red * 240 * 240)
key = machine.Pin(tetrapad_board.KEYS["a"], machine.Pin.IN, machine.Pin.PULL_UP)
while key():
    time.sleep_ms(1)
panel.window(10, 20, 2, 1)
panel.write(blue)
for _ in range(18000):  # longer than the bus must be quiet
    pass
panel.write(blue)
"""
PAINT_RESET_AND_WAIT_FOR_A = f"""
import machine, os, time, tetrapad_board
if "painted" not in os.listdir():
    exec({OPEN_PANEL!r})
    panel.window(0, 0, 240, 240)
    for _ in range(240):
        panel.write(red * 240)
    open("painted", "w").close()
    machine.soft_reset()
key = machine.Pin(tetrapad_board.KEYS["a"], machine.Pin.IN, machine.Pin.PULL_UP)
print("again")
while key():
    time.sleep_ms(1)
print("pressed")
"""


@pytest.fixture(scope="module")
def files():
    return build.for_board(BOARD)


def running(uf2, files, main):
    return Emulator(uf2, BOARD, files | {"main.py": main.encode()})


@pytest.fixture(scope="module")
def rig(uf2, files):
    rig = running(uf2, files, OPEN_PANEL + "frame = red * 240 * 240; print('ready')")
    rig.run_until(lambda: "ready" in rig.serial)
    return rig


def test_an_empty_loop_is_not_slowed_by_usb(rig):
    micros = rig.exec("""
def measure():
    start = time.ticks_us()
    for _ in range(2000):
        pass
    print(time.ticks_diff(time.ticks_us(), start) / 2000)
measure()
""")
    assert float(micros) == pytest.approx(3.4, rel=0.2)


@pytest.mark.parametrize(
    ("peripheral_hz", "asked", "given"), [(48e6, 62.5e6, 24e6), (125e6, 60e6, 31.25e6), (125e6, 62.5e6, 62.5e6)]
)
def test_a_frame_takes_its_time_on_the_wire(rig, peripheral_hz, asked, given):
    rig.exec(
        f"machine.freq(125_000_000, {peripheral_hz:.0f}); spi = machine.SPI(1, {asked:.0f}, sck=10, mosi=11, miso=28)"
    )
    rig.mark()
    rig.exec("panel.window(0, 0, 240, 240); spi.write(frame)")
    assert rig.wire.hertz == given
    assert rig.pixel_bytes == FRAME_BYTES
    assert rig.last_pixel - rig.first_pixel == pytest.approx(FRAME_BYTES * 8000 / given, rel=0.001)
    assert rig.image().getcolors() == [(240 * 240, RED)]


def test_code_runs_on_while_its_own_dma_draws(rig):
    turns = rig.exec("""
import rp2
dma, turns, strip = rp2.DMA(), 0, blue * 2400
panel.window(0, 0, 240, 10)
control = dma.pack_ctrl(size=0, inc_write=False, treq_sel=18)
dma.config(read=strip, write=0x40040008, count=len(strip), ctrl=control, trigger=True)
while dma.active():
    turns += 1
dma.close()
panel.window(0, 10, 20, 1)
panel.write(blue * 20)
print(turns)
""")
    assert int(turns) > 10
    assert rig.image().crop((0, 0, 20, 11)).getcolors() == [(220, BLUE)]


def test_an_exception_comes_back_with_its_traceback(rig):
    with pytest.raises(EmulatorError, match="ZeroDivisionError"):
        rig.exec("1 / 0")
    with pytest.raises(EmulatorError, match="still waiting"):
        rig.exec("while True: time.sleep(1)", limit_ms=20)
    assert rig.exec("print('右')") == "右\n"


def test_a_key_reaches_the_program_and_two_runs_agree(uf2, files):
    times = []
    for _ in range(2):
        rig = running(uf2, files, OPEN_PANEL + PAINT_ON_A)
        rig.boot()
        assert rig.image().getpixel((10, 20)) == RED
        rig.tap("a")
        assert rig.image().getpixel((10, 20)) == BLUE
        assert rig.pixel_bytes == 4
        times.append((rig.now, rig.first_pixel, rig.last_pixel))
    assert times[0] == times[1]
    assert 0 < rig.first_pixel < 3
    assert rig.last_pixel > TAP_MS + QUIET_MS


def test_files_go_in_and_come_out_and_early_output_is_heard(uf2):
    main = b"with open('copy', 'wb') as file: file.write(open('a/b/c', 'rb').read())\nprint('done')"
    pico = Pico(uf2, {"main.py": main, "a/b/c": bytes(range(200)) * 3})
    pico.run_until(lambda: "done" in pico.serial)
    assert pico.files()["copy"] == bytes(range(200)) * 3


def test_a_missing_key_and_a_chip_that_is_not_emulated_are_named(rig, uf2):
    with pytest.raises(EmulatorError, match="no key 'start'"):
        rig.press("start")
    with pytest.raises(EmulatorError, match="only the rp2040"):
        Emulator(uf2, "esp32-devkit")


def test_an_incomplete_install_says_so_on_screen_and_serial_port(uf2, files):
    rig = running(uf2, files | {build.BUNDLE: files[build.BUNDLE][:-1]}, files[build.MAIN].decode())
    rig.run_until(lambda: "The install is incomplete. Run tetrapad flash again." in rig.serial)
    assert {colour for _, colour in rig.image().getcolors()} == {BLACK, (255, 255, 255)}


def test_an_incomplete_install_says_so_with_no_other_file(uf2):
    rig = running(uf2, {}, build.script(build.NOTICE).read_text())
    rig.run_until(lambda: "flash again." in rig.serial)
    assert "cannot use the screen" in rig.serial


def test_the_file_system_is_the_size_that_the_firmware_expects(uf2):
    pico = Pico(uf2, {"kept": b"1"})
    blocks, free = pico.ask("import os", "os.statvfs('/')[2:4]")
    assert blocks == (212 if "Pico W" in pico.ask("import sys", "sys.implementation._machine") else 352)
    assert free == blocks - 2
    assert pico.ask("", "os.listdir()") == ["kept"]


def test_a_soft_reset_keeps_the_picture_and_runs_main_again(uf2, files):
    rig = running(uf2, files, PAINT_RESET_AND_WAIT_FOR_A)
    rig.run_until(lambda: "again" in rig.serial)
    assert rig.serial.count("soft reboot") == 1
    assert rig.panel.image().getcolors() == [(240 * 240, RED)]
    rig.tap("a")
    assert "pressed" in rig.serial
    assert rig.exec("print('panel' in globals())") == "False\n"
