"""Starts and stops pygame, on a computer that may have no sound card or no display."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame._sdl2 import controller

from tetrapad_tools.errors import CommandError
from tetrapad_tools.sim.speaker import SAMPLE_HZ

NO_DISPLAY = "there is no display to open a window on; `tetrapad sim --shot FILE.png` works without one"
STDERR = 2


@contextmanager
def desktop() -> Iterator[None]:
    try:
        with _quiet():
            _start_display()
            with suppress(pygame.error):
                pygame.mixer.init(SAMPLE_HZ, size=-16, channels=1, buffer=512, allowedchanges=0)
            with suppress(pygame.error):
                controller.init()
        pygame.font.init()
        yield
    finally:
        pygame.quit()


def _start_display() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise CommandError(NO_DISPLAY) from error
    # With no display, SDL falls back on a driver whose windows nobody can see.
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise CommandError(NO_DISPLAY)


@contextmanager
def _quiet() -> Iterator[None]:
    """ALSA and Wayland print a complaint for each device that SDL tries in vain."""
    sys.stderr.flush()
    real = os.dup(STDERR)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STDERR)
    try:
        yield
    finally:
        os.dup2(real, STDERR)
        os.close(real)
        os.close(nowhere)
