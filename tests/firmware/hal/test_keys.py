import random

import pytest

from tetrapad_console.events import DOWN, HELD, LEFT, NONE, PRESS, REPEAT, RIGHT, UP, A, B, X

WRAP = 1 << 30
# Changes to esp32-devkit, for each range of ADC.
STICKS = [
    {},
    {"CHIP": "rp2040", "SPI_ID": 0, "STICK": (27, 28), "KEYS": {}, "BUZZER": None},
    {"CHIP": "esp32c3", "SPI_ID": 1, "STICK": (0, 1), "KEYS": {}, "BUZZER": None}
    | {"SCK": 6, "MOSI": 7, "DC": 5, "RST": 4, "BACKLIGHT": 10},
]


def chatter(sim, name, ends_down, gaps):
    """Bounce a switch, with these many milliseconds between its edges."""
    for number, gap in enumerate(gaps):
        sim.keys.set(name, ends_down == (number % 2 == 0))
        sim.run(gap)
    sim.keys.set(name, ends_down)


def test_a_key_acts_on_its_first_edge(bench):
    sim = bench()
    sim.down("a")
    assert [sim.hardware.keys.poll(), sim.hardware.keys.poll()] == [A, NONE]


def test_each_bouncy_tap_is_one_press(bench):
    sim, chance = bench(), random.Random(1)
    for _ in range(300):
        for down in (True, False):
            chatter(sim, "a", down, [chance.randrange(4) for _ in range(chance.randrange(8))])
            sim.run(chance.randrange(25, 200))
    assert sim.console.events == [A] * 300


@pytest.mark.parametrize("start_ms", [0, WRAP - 300, WRAP - 400])
def test_directions_repeat_and_buttons_are_held_once(bench, start_ms):
    sim = bench(start_ms=start_ms)
    heard = []
    sim.down("left")
    sim.down("b")
    for ms in range(0, 510, 10):
        heard += [(ms, event) for event in iter(sim.hardware.keys.poll, NONE)]
        sim.mcu.advance(10)
    repeats = [(ms, LEFT | REPEAT) for ms in (220, 290, 360, 430, 500)]
    assert heard == sorted([(0, LEFT), (0, B), (480, B | HELD), *repeats])


def test_a_slow_frame_brings_one_repeat_and_none_after_release(bench):
    sim = bench()
    sim.down("up")
    sim.mcu.advance(1000)
    sim.console.tick()
    sim.mcu.advance(1000)
    sim.up("up")
    sim.run(1000)
    assert sim.console.events == [UP, UP | REPEAT]


def test_a_tap_inside_a_flash_write_is_kept(bench):
    sim = bench()
    with sim.mcu.stalled():
        sim.down("b")
        sim.mcu.advance(60)
        sim.up("b")
        sim.mcu.advance(40)
    sim.run(1000)
    assert sim.console.events == [B]


def test_a_bouncy_release_inside_a_flash_write_is_no_press(bench):
    sim = bench()
    sim.down("a")
    with sim.mcu.stalled():
        sim.mcu.advance(100)
        chatter(sim, "a", False, [0, 0, 0, 0])
    chatter(sim, "a", False, [1, 1])
    sim.run(1000)
    assert sim.console.events == [A]


@pytest.mark.parametrize("stall_ms", [21, 100])
def test_a_stall_between_a_release_and_its_bounce_is_no_press(bench, stall_ms):
    sim = bench()
    sim.down("a")
    sim.run(100)
    sim.up("a")
    with sim.mcu.stalled():
        sim.down("a")
        sim.up("a")
        sim.mcu.advance(stall_ms)
    sim.run(1000)
    assert sim.console.events == [A]


@pytest.mark.parametrize("stall_ms", [21, 100])
def test_a_stall_in_the_bounce_of_a_press_is_no_second_press(bench, stall_ms):
    sim = bench()
    sim.down("a")
    sim.up("a")
    with sim.mcu.stalled():
        sim.down("a")
        sim.mcu.advance(stall_ms)
    sim.run(1000)
    assert sim.console.events == [A, A | HELD]


def test_a_press_in_a_stall_that_follows_a_release_is_kept(bench):
    sim = bench()
    sim.down("a")
    sim.run(100)
    sim.up("a")
    with sim.mcu.stalled():
        sim.mcu.advance(100)
        sim.down("a")
    sim.run(100)
    assert sim.console.events == [A, A]


def test_each_bouncy_tap_is_one_press_wherever_a_stall_begins(bench):
    sim, chance = bench(), random.Random(2)
    for taps in range(1, 301):
        for down in (True, False):
            levels = [down, not down] * chance.randrange(4) + [down]
            heard_at_once = chance.randrange(len(levels) + 1)
            for level in levels[:heard_at_once]:
                sim.keys.set("a", level)
                sim.run(chance.randrange(3))
            with sim.mcu.stalled():
                for level in levels[heard_at_once:]:
                    sim.keys.set("a", level)
                sim.mcu.advance(chance.randrange(100))
            sim.run(chance.randrange(25, 100))
        assert sim.console.events == [A] * taps


def test_taps_between_polls_keep_their_order(bench):
    sim = bench()
    for name in ["x", "a", "a", "up"]:
        for down in (True, False):
            sim.keys.set(name, down)
            sim.mcu.advance(40)
    sim.console.tick()
    assert sim.console.events == [X, A, A, UP]


def test_a_dropped_interrupt_is_made_good(bench):
    sim = bench()
    sim.mcu.pads[sim.board.KEYS["a"]].handler = None
    sim.type("a a wait:1000")
    assert sim.console.events == [A, A]


def test_a_key_works_after_a_week_of_rest(bench):
    sim = bench()
    sim.press("a")
    sim.mcu.advance(7 * 24 * 3600 * 1000)
    sim.press("a")
    assert sim.console.events == [A, A]


@pytest.mark.parametrize(("name", "key"), [("a", A), ("left", LEFT)])
def test_a_key_held_at_power_on_is_down_but_silent(bench, name, key):
    sim = bench("esp32-devkit")
    sim.down(name)
    keys = sim.hardware.keys = type(sim.hardware.keys)(sim.board)
    sim.run(1000)
    assert keys.down(key)
    sim.up(name)
    sim.run(100)
    assert not keys.down(key)
    assert sim.console.events == []
    sim.press(name)
    assert sim.console.events == [key]


def test_keys_that_the_board_lacks(bench):
    keys = bench("esp32-devkit").hardware.keys
    assert [keys.has(key) for key in (UP, PRESS, A, X)] == [True, True, True, False]
    assert not keys.down(X)


def steer(sim, *positions):
    for position in positions:
        for pin, volts in zip(sim.board.STICK, position, strict=True):
            sim.mcu.drive(pin, volts)
        sim.run(10)
    return sim.console.events


@pytest.mark.parametrize("facts", STICKS)
def test_the_stick_gives_four_directions_that_repeat(bench, facts):
    sim = bench("esp32-devkit", **facts)
    sim.type("wait:1000 up down left right")
    sim.hold("up", 250)
    assert sim.console.events == [UP, DOWN, LEFT, RIGHT, UP, UP | REPEAT]


def test_a_trembling_stick_presses_once(bench):
    assert steer(bench("esp32-devkit"), *[(volts, 1.65) for volts in (2.3, 2.5, 2.3, 2.5, 2.25, 2.5, 1.7)]) == [RIGHT]


def test_a_diagonal_keeps_the_first_direction_until_it_is_let_go(bench):
    assert steer(bench("esp32-devkit"), (2.6, 2.0), (2.6, 3.3), (2.6, 3.3), (1.65, 3.3)) == [RIGHT, DOWN]


def power_on_at(sim, volts):
    steer(sim, (volts, 1.65))
    sim.hardware.keys = type(sim.hardware.keys)(sim.board)
    sim.console.events.clear()


@pytest.mark.parametrize("facts", STICKS)
@pytest.mark.parametrize("held_at", [0, 0.8, 1.1, 1.2, 2.0, 2.1, 2.6, 3.3])
def test_a_stick_that_was_held_at_power_on_comes_to_rest(bench, facts, held_at):
    sim = bench("esp32-devkit", **facts)
    power_on_at(sim, held_at)
    steer(sim, (1.65, 1.65))
    sim.type("right wait:1000 left wait:1000")
    assert sim.console.events == [RIGHT, LEFT]


@pytest.mark.parametrize("facts", STICKS)
@pytest.mark.parametrize("rest", [1.2, 2.1])
def test_a_noisy_stick_that_rests_off_centre_moves_only_when_pushed(bench, facts, rest):
    sim, chance = bench("esp32-devkit", **facts), random.Random(3)
    power_on_at(sim, rest + 0.2)
    resting = [(rest + chance.uniform(-0.2, 0.2), 1.65) for _ in range(100)]
    assert steer(sim, *resting, (3.3, 1.65), *resting, (0, 1.65), *resting) == [RIGHT, LEFT]
