"""A move being made: the piece lands, the game is saved, and its neighbours are counted."""

from tetrapad import moves as mv
from tetrapad_console import events, sounds
from tetrapad_console.gfx import theme, tiles
from tetrapad_console.screens.play.mode import TURN, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen

_FLASH_MS = 70
_COUNT_MS = 130
_SCORE_MS = 350
_NOTICE_MS = 1400


class Landing(Mode):
    busy = True

    def __init__(self, screen: "TurnScreen", move: int) -> None:
        super().__init__(screen, move)
        game = self.game
        board = game.board_for(move)
        self.placed = self.lifted = self.count = 0
        self.points: int | None = None
        if mv.action_of(move) == mv.PLACE:
            self.placed = game.coloured(move)
            self.count = game.counted(self.placed, screen.touched)
            self.points = game.preview(self.placed)
        elif mv.action_of(move) == mv.LIFT:
            self.lifted = board.piece_at(mv.square_of(move))
        game.play(move)
        self.lit = -1  # how many neighbours have been counted; -1 while the piece flashes
        self.wait = _FLASH_MS
        self.notice = game.notice
        screen.turn_to(mv.board_of(self.placed or self.lifted))
        screen.show_board(board)
        screen.sound(sounds.LIFT if self.lifted else sounds.LAND)

    def tick(self, ms: int) -> "Outcome | None":
        self.wait -= ms
        return self._advance() if self.wait <= 0 else None

    def _advance(self) -> "Outcome | None":
        screen = self.screen
        if self.lit < 0:
            # Writing to flash stalls the chip, so it is done now, when nobody is steering a piece.
            self.notice = screen.moved() or self.notice
        self.lit += 1
        screen.stale = True
        if self.lit < self.count:
            screen.sound(bytes((sounds.SCALE[min(self.lit, len(sounds.SCALE) - 1)], 6)))
            self.wait = _COUNT_MS
            screen.status.show("play.scored", theme.GOOD, self.lit + 1 if self.points == self.count else self.points)
        elif self.lit == self.count and self.points is not None:
            self.wait = _SCORE_MS
            screen.status.show("play.scored", theme.BAD if self.points < 0 else theme.GOOD, self.points)
        elif self.notice:
            self.wait = _NOTICE_MS
            screen.status.show(self.notice, theme.GOLD)
            self.notice = ""
        else:
            return TURN, self.lifted
        return None

    def key(self, event: int) -> "Outcome | None":
        """A quick player need not wait: a key cuts the animation short. It does not skip a notice unseen."""
        if event & (events.REPEAT | events.HELD):
            return None
        while True:
            last = self.notice and self.lit >= self.count
            outcome = self._advance()
            if outcome or last:
                return outcome

    def decorate(self, looks: "array[int]") -> None:
        if self.placed and self.lit < 0:
            tiles.lay(looks, self.placed, tiles.FLASH)
        self.screen.outline_touched(looks, min(self.lit + 1, self.count))
