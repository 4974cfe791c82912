"""Plays the buzzer's square wave through the computer's speakers, if it has any."""

import math
from array import array

import pygame

from tetrapad_tools.sim.wiring import Tone

SAMPLE_HZ = 44_100
LOUDEST = 5000  # of 32767: a square wave is harsh
LOOP_SECONDS = 0.05
FADE_MS = 5  # a wave that is cut short clicks


class Speaker:
    def __init__(self) -> None:
        self._tone: Tone | None = None
        self._sounds: dict[Tone, pygame.mixer.Sound] = {}

    def sound(self, tone: Tone | None) -> None:
        """Keep this tone sounding, or fall silent."""
        if tone == self._tone or not pygame.mixer.get_init():
            return
        if self._tone:
            self._sounds[self._tone].fadeout(FADE_MS)
        self._tone = tone
        if tone:
            if tone not in self._sounds:
                self._sounds[tone] = pygame.mixer.Sound(buffer=wave(tone))
            self._sounds[tone].play(loops=-1)


def wave(tone: Tone) -> "array[int]":
    """A whole number of cycles, so that it loops without a seam."""
    cycles = math.ceil(tone.hz * LOOP_SECONDS)
    length = round(cycles * SAMPLE_HZ / tone.hz)
    # A narrow pulse is how the firmware plays softly: this is how much of the note itself is left in one.
    height = round(LOUDEST * math.sin(math.pi * tone.duty))
    return array("h", (-height if 2 * cycles * sample // length % 2 else height for sample in range(length)))
