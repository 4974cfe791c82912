"""The computer's turn. It thinks in slices between key polls, then shows its move before making it."""

from tetrapad import bots
from tetrapad import moves as mv
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.hal.clock import ticks_diff, ticks_ms
from tetrapad_console.screens.play.ghost import show_ghost
from tetrapad_console.screens.play.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_SLICE_MS = 8
_MOST_SLICES = 40  # a tick, where the clock is too slow to end it
_LEAST_MS = 250  # an instant reply is hard to follow
_SHOW_MS = 400


class Thinking(Mode):
    busy = True

    def enter(self) -> None:
        play = self.play
        self.thoughts = bots.think(self.game, play.session.seed + len(self.game.moves))
        self.move: int | None = None
        self.showing = False
        self.age = 0
        play.status.show("play.thinking", theme.MUTED)
        play.hints.show(((icons.B, "key.menu"),))

    def tick(self, ms: int) -> None:
        self.age += ms
        if self.move is None:
            self._think()
        elif self.showing:
            if self.age >= _SHOW_MS:
                self.play.make(self.move)
        elif self.age >= _LEAST_MS:
            self.showing = True
            self.age = 0
            if mv.action_of(self.move) == mv.PLACE:
                self.play.tray.select(mv.kind_of(self.move))
            self.play.redraw()

    def _think(self) -> None:
        start = ticks_ms()
        for _ in range(_MOST_SLICES):
            self.move = next(self.thoughts)
            if self.move is not None or ticks_diff(ticks_ms(), start) >= _SLICE_MS:
                return

    def decorate(self, looks: "array[int]") -> None:
        if self.showing and self.move is not None:
            if mv.action_of(self.move) == mv.PLACE:
                show_ghost(self.play, looks, self.game.coloured(self.move), True)
            elif mv.action_of(self.move) == mv.LIFT:
                tiles.outline(looks, self.play.board.piece_at(mv.square_of(self.move)), tiles.INK_GHOST)
