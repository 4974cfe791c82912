"""Turns the keyboard and gamepads into the console's keys."""

from collections import deque
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from tetrapad_tools.sim.simulator import TAP_MS, Simulator

KEYBOARD = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_a: "a",
    pygame.K_RETURN: "a",
    pygame.K_KP_ENTER: "a",
    pygame.K_SPACE: "a",
    pygame.K_b: "b",
    pygame.K_ESCAPE: "b",
    pygame.K_BACKSPACE: "b",
    pygame.K_x: "x",
    pygame.K_y: "y",
    pygame.K_c: "press",
}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "press",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "press",
}
PAD_AXES = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
PUSHED = 20_000  # of 32767
RELEASED = 12_000

# What is holding a key down: which gamepad (None for the keyboard), what kind of thing, and which of them.
Source = tuple[int | None, str, int]


class Controls:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._pads: list[controller.Controller] = []
        self._held: dict[Source, str] = {}
        self._changes: deque[tuple[str, bool]] = deque()
        self._steady_until: dict[str, int] = {}

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = KEYBOARD.get(event.key) if event.type == pygame.KEYDOWN else None
            self._hold((None, "key", event.key), name)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = PAD_BUTTONS.get(event.button) if event.type == pygame.CONTROLLERBUTTONDOWN else None
            self._hold((event.instance_id, "button", event.button), name)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in PAD_AXES:
            source = (event.instance_id, "axis", event.axis)
            name = PAD_AXES[event.axis][event.value > 0]
            threshold = RELEASED if self._held.get(source) == name else PUSHED
            self._hold(source, name if abs(event.value) > threshold else None)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it may have been pulled out again already
                self._pads.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads = [pad for pad in self._pads if pad.attached()]
            for source in [source for source in self._held if source[0] == event.instance_id]:
                self._hold(source, None)

    def apply(self) -> None:
        """Work the console's keys, in order. A quick tap is stretched, or the firmware would take it for bounce."""
        now = self._simulator.mcu.now
        while self._changes and now >= self._steady_until.get(self._changes[0][0], now):
            name, down = self._changes.popleft()
            self._steady_until[name] = now + TAP_MS
            self._simulator.keys.set(name, down)
            self._simulator.tick()

    def _hold(self, source: Source, name: str | None) -> None:
        before = set(self._held.values())
        self._held.pop(source, None)
        if name in self._simulator.keys.names:
            self._held[source] = name
        after = set(self._held.values())
        self._changes += [(key, False) for key in before - after] + [(key, True) for key in after - before]
