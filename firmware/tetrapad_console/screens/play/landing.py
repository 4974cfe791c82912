"""A move being made: the piece lands, its neighbours are counted, and the game is saved. Also the end of the game."""

import gc

from tetrapad import moves as mv
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.memory import collect_often
from tetrapad_console.screens.play.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.screen import Play

_FLASH_MS = 70
_COUNT_MS = 130
_SCORE_MS = 350
_NOTICE_MS = 1400


class Landing(Mode):
    busy = True

    def __init__(self, play: "Play", move: int) -> None:
        """Makes the move, or raises IllegalMove."""
        super().__init__(play)
        game = self.game
        self.board = game.board_for(move)
        self.placed = self.lifted = self.count = 0
        self.points: int | None = None
        if mv.action_of(move) == mv.PLACE and not game.why_not(move):
            self.placed = game.coloured(move)
            self.count = game.counted(self.placed, play.touched)
            self.points = game.preview(self.placed)
        elif mv.action_of(move) == mv.LIFT:
            self.lifted = self.board.piece_at(mv.square_of(move))
        game.play(move)
        self.lit = -1  # how many neighbours have been counted; -1 while the piece flashes
        self.wait = _FLASH_MS
        self.notice = game.notice

    def enter(self) -> None:
        self.play.turn_to(mv.board_of(self.placed or self.lifted))
        self.play.show_board(self.board)
        self.play.console.sound(sounds.LIFT if self.lifted else sounds.LAND)

    def tick(self, ms: int) -> None:
        self.wait -= ms
        if self.wait <= 0:
            self._advance()

    def _advance(self) -> None:
        play = self.play
        if self.lit < 0:
            self._save()
        self.lit += 1
        if self.lit < self.count:
            play.console.sound(bytes((sounds.SCALE[min(self.lit, len(sounds.SCALE) - 1)], 6)))
            self.wait = _COUNT_MS
            play.status.show("play.scored", theme.GOOD, self.lit + 1 if self.points == self.count else self.points)
        elif self.lit == self.count and self.points is not None:
            self.wait = _SCORE_MS
            play.status.show("play.scored", theme.BAD if self.points < 0 else theme.GOOD, self.points)
        elif self.notice:
            self.wait = _NOTICE_MS
            play.status.show(self.notice, theme.GOLD)
            self.notice = ""
        else:
            play.next_turn(self.lifted)
        play.redraw()

    def _save(self) -> None:
        """Writing to flash stalls the chip, and so does a collection. Now nobody is steering a piece."""
        saves = self.play.console.saves
        warned = saves.warned and self.play.counted  # each new game gets a warning of its own
        saves.failed = False  # a lesson saves nothing
        self.play.keep()
        saves.warned = saves.failed
        gc.collect()
        if saves.failed and not warned:
            self.notice = "play.not_saved"

    def key(self, event: int) -> None:
        """A quick player need not wait: the key cuts the animation short, and then does what it was meant to."""
        if event & (events.REPEAT | events.HELD):
            return
        play = self.play
        while play.mode is self and not (self.notice and self.lit >= self.count):
            self._advance()
        if play.mode is self:
            self._advance()
        elif not self.game.over:
            play.key(event)

    def decorate(self, looks: "array[int]") -> None:
        if self.placed and self.lit < 0:
            tiles.lay(looks, self.placed, tiles.FLASH)
        self.play.outline_touched(looks, min(self.lit + 1, self.count))


class Finished(Mode):
    """The last position stays up until someone asks for the result."""

    def enter(self) -> None:
        from tetrapad_console.screens.verdict import fanfare, verdict

        play = self.play
        play.status.show(verdict(play.session), theme.GOLD)
        play.hints.show(((icons.A, "key.result"),))
        play.console.sound(fanfare(play.session))

    def key(self, event: int) -> None:
        if event in (events.A, events.B, events.PRESS):
            collect_often(True)
            from tetrapad_console.screens.result import Result

            self.play.console.open(Result(self.play.console, self.play.session))
