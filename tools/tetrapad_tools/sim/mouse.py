"""Turns the mouse, and a touchscreen that SDL reports as one, into touches on the panel."""

import pygame

from tetrapad_tools.sim.simulator import Simulator
from tetrapad_tools.touch.touchscreen import keep_lit


class Mouse:
    def __init__(self, simulator: Simulator) -> None:
        self.panel = pygame.Rect(0, 0, 0, 0)  # where the window shows it
        self._lcd = simulator.lcd
        # Someone's own program has keys, but no screens.
        self._touchscreen = simulator.touchscreen if hasattr(simulator.console, "navigator") else None
        if self._touchscreen:
            keep_lit(simulator.console)

    def handle(self, event: pygame.event.Event) -> None:
        touchscreen = self._touchscreen
        if not touchscreen or not self.panel:
            return
        if event.type == pygame.MOUSEMOTION:
            if not getattr(event, "touch", False):
                pygame.mouse.set_visible(True)  # a kiosk hides it until it moves
            touchscreen.move(*self._point(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self.panel.collidepoint(event.pos):
                touchscreen.down(*self._point(event.pos), getattr(event, "touch", False))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            touchscreen.up()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            touchscreen.turn()
        elif event.type == pygame.MOUSEWHEEL and event.y:
            touchscreen.wheel(-1 if event.y > 0 else 1)
        elif event.type == pygame.WINDOWFOCUSLOST:
            touchscreen.cancel()

    def _point(self, position: tuple[int, int]) -> tuple[int, int]:
        x, y = position[0] - self.panel.x, position[1] - self.panel.y
        return x * self._lcd.width // self.panel.width, y * self._lcd.height // self.panel.height
