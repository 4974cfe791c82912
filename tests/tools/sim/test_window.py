import itertools

import pygame
import pytest

from tetrapad import games
from tetrapad.moves import with_colour
from tetrapad.notation import read_move
from tetrapad_console.events import HELD, LEFT, RIGHT, UP, A, B, X
from tetrapad_console.profiles import DARK_MS
from tetrapad_tools.sim import Simulator
from tetrapad_tools.sim.desktop import desktop
from tetrapad_tools.sim.speaker import SAMPLE_HZ, wave
from tetrapad_tools.sim.window import Window
from tetrapad_tools.sim.wiring import Tone
from touch_player import TouchPlayer


@pytest.fixture
def audio():
    return "dummy"


@pytest.fixture(autouse=True)
def unseen_desktop(monkeypatch, audio):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", audio)
    with desktop():
        yield


def open_window(sim):
    return Window(sim, scale=2, clock=itertools.count().__next__)


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


def tap(key):
    post(pygame.KEYDOWN, key=key)
    post(pygame.KEYUP, key=key)


def play(window, frames=200):
    for _ in range(frames):
        assert window.frame()


def red_area():
    (area,) = pygame.mask.from_threshold(pygame.display.get_surface(), "red", (1, 1, 1)).get_bounding_rects()
    return area


@pytest.mark.parametrize("audio", ["dummy", "no-such-driver"])
@pytest.mark.parametrize("board", ["picosystem", "esp32-devkit"])
def test_taps_inside_one_frame_all_arrive_in_order(toy, board):
    sim = toy(board)
    window = open_window(sim)
    for key in (pygame.K_RETURN, pygame.K_a, pygame.K_UP, pygame.K_UP, pygame.K_LEFT, pygame.K_ESCAPE, pygame.K_F1):
        tap(key)
    play(window)
    assert sim.console.events == [A, A, UP, UP, LEFT, B]


def test_the_mouse_clicks_a_row_and_drags_a_piece_at_any_scale():
    player = TouchPlayer()
    player.finger = False
    window = open_window(player.sim)
    play(window, 1)

    def drag(*points):
        doubled = [(2 * x, 2 * y) for x, y in points]
        post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=doubled[0])
        for point in doubled:
            post(pygame.MOUSEMOTION, pos=point)
        if points[1:]:
            post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=doubled[-1])
        post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=doubled[-1])
        play(window)

    drag(player.row("One player"))
    assert player.route == "games"
    player.play(games.deal("fill"))
    move = read_move("e5I0")
    drag(player.slot(0), player.aim(move))
    assert [with_colour(made, 0) for made in player.game.moves] == [move]


def test_a_window_that_is_left_alone_stays_lit():
    sim = Simulator()
    window = open_window(sim)
    sim.console.idle_ms = DARK_MS
    play(window, 3)
    assert (sim.hardware.panel.percent, sim.hardware.panel.asleep) == (100, False)


def test_a_key_that_the_board_lacks_does_nothing(toy):
    sim = toy("pico-2inch")
    tap(pygame.K_x)
    play(open_window(sim))
    assert sim.console.events == []


def test_a_key_stays_down_while_anything_holds_it(toy):
    sim = toy()
    post(pygame.KEYDOWN, key=pygame.K_b)
    tap(pygame.K_ESCAPE)
    play(open_window(sim), 500)
    assert sim.console.events == [B, B | HELD]


def test_a_gamepad_and_pulling_it_out(toy):
    sim = toy()
    window = open_window(sim)
    for value in (25_000, 15_000, 25_000, 0, -25_000):
        post(pygame.CONTROLLERAXISMOTION, instance_id=4, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
    post(pygame.CONTROLLERBUTTONDOWN, instance_id=4, button=pygame.CONTROLLER_BUTTON_B)
    post(pygame.CONTROLLERDEVICEREMOVED, instance_id=4)
    post(pygame.CONTROLLERDEVICEADDED, device_index=99)
    play(window, 500)
    assert sim.console.events == [RIGHT, LEFT, B]


def test_a_busy_console_gets_many_ticks_a_frame(toy):
    sim = toy()
    window = open_window(sim)
    tap(pygame.K_x)
    play(window, 12)
    assert (sim.console.events, sim.console.busy) == ([X], False)


def test_the_buzzer_reaches_the_mixer(toy):
    window = open_window(toy("picosystem"))
    assert not pygame.mixer.get_busy()
    tap(pygame.K_a)
    play(window, 1)
    assert pygame.mixer.get_busy()


def test_a_wave_has_its_tones_pitch():
    samples = wave(Tone(440, 0.5))
    cycles = sum(before > 0 > after for before, after in itertools.pairwise(samples))
    assert cycles * SAMPLE_HZ / len(samples) == pytest.approx(440, abs=1)


@pytest.mark.parametrize(("size", "scale"), [((1000, 500), 3), ((719, 900), 2), ((240, 135), 1)])
def test_the_screen_is_scaled_by_a_whole_number(toy, size, scale):
    window = open_window(toy("pico-lcd-1.14"))
    play(window, 1)
    assert red_area() == (0, 0, 480, 270)
    pygame.display.set_mode(size)
    post(pygame.WINDOWSIZECHANGED)
    play(window, 1)
    assert red_area().size == (240 * scale, 135 * scale)


def test_nothing_is_drawn_while_nothing_changes_and_closing_ends_it(toy):
    window = open_window(toy())
    play(window, 1)
    pygame.display.get_surface().fill("blue")
    play(window)
    assert pygame.display.get_surface().get_at((9, 9)) == pygame.Color("blue")
    post(pygame.QUIT)
    assert not window.frame()
