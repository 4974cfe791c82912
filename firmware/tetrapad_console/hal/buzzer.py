"""A piezo buzzer that plays tunes in the background."""

from machine import PWM, Pin

from tetrapad_console.hal.clock import ticks_add, ticks_diff, ticks_ms

BEAT_MS = 10
# Hertz for MIDI notes 120 (a C) to 131. Each octave below is half of the one above.
TOP_OCTAVE = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)
LOWEST_HZ = 20  # nobody hears less, and rp2's PWM refuses much less
# For each volume. A square wave is loudest when it is high for half of the time.
DUTIES = (0, 0x0400, 0x1800, 0x8000)


class Buzzer:
    """`volume` runs from 0 to 3. On a board without a buzzer, nothing is ever `playing`."""

    def __init__(self, pin: "int | None") -> None:
        self.fitted = pin is not None
        self.volume = 2
        self.playing = False
        self._pwm = None if pin is None else PWM(Pin(pin), freq=440, duty_u16=0)
        self._tune = b""
        self._next = 0
        self._note_ends = 0

    def play(self, tune: bytes) -> None:
        """Start a tune in place of the last: pairs of bytes, a MIDI note (0 for a rest) and its length in beats."""
        self._tune = tune
        self._next = 0
        self._next_note()

    def tick(self) -> None:
        if self.playing and ticks_diff(ticks_ms(), self._note_ends) >= 0:
            self._next_note()

    def _next_note(self) -> None:
        if not self._pwm:
            return
        self._pwm.duty_u16(0)
        self.playing = self.volume > 0 and self._next + 1 < len(self._tune)
        if not self.playing:
            return
        note, beats = self._tune[self._next], self._tune[self._next + 1]
        self._next += 2
        self._note_ends = ticks_add(ticks_ms(), beats * BEAT_MS)
        if note:
            self._pwm.freq(max(LOWEST_HZ, TOP_OCTAVE[note % 12] >> (10 - note // 12)))
            self._pwm.duty_u16(DUTIES[self.volume])
