"""The end of a game: a short show on the board, which then stays up until someone asks for the result."""

from tetrapad import moves as mv
from tetrapad.pieces import BLUE
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.screens.play.mode import LEAVE, Mode
from tetrapad_console.screens.play.verdict import tie_break, verdict
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.session import Session

FILLED, WON, DRAWN, LOST = "end.filled", "end.won", "end.drawn", "end.lost"
# The colour of the banner and the frame, the banner's ink, and the tune.
ENDINGS = {
    FILLED: (theme.GOLD, theme.NIGHT, bytes((72, 6, 76, 6, 79, 6, 84, 6, 88, 6, 91, 14, 0, 3, 88, 8, 91, 8, 96, 36))),
    WON: (theme.GOLD, theme.NIGHT, sounds.WIN),
    DRAWN: (theme.PAPER, theme.NIGHT, bytes((72, 14, 79, 14, 0, 6, 79, 14, 72, 24))),
    LOST: (theme.RAISED, theme.TEXT, bytes((67, 18, 66, 18, 65, 18, 64, 44))),
}
_FRAME_MS = 60
_SWEEP = 12  # frames for one pass over the board. The show is two
_DEAF_MS = 400  # so that a double tap on the last piece does not skip it


def ending_of(session: "Session") -> str:
    game, winners = session.game, session.game.winners()
    if len(winners) == game.players:
        return FILLED if game.seats == 1 or (len(game.boards) == 1 and not game.board.empty) else DRAWN
    cheered = session.people() or winners  # when only computers play, whoever wins
    return WON if any(player in cheered for player in winners) else LOST


class Banner(Widget):
    """The verdict, in place of the empty tray."""

    def __init__(self, rect: "Rect", words: str, paper: int, ink: int) -> None:
        super().__init__(rect)
        self.background, self.ink = paper, ink
        self.lines = BODY.wrap(words, self.width - 2)
        self.pitch = min(LINE, self.height // len(self.lines))
        self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        y = (self.height - (len(self.lines) - 1) * self.pitch - 10) // 2
        for line in self.lines:
            canvas.centred(line, self.width // 2, y, self.ink)
            y += self.pitch


class Finished(Mode):
    busy = True

    def enter(self) -> None:
        screen, tray = self.screen, self.screen.tray
        self.ms = 0
        self.ending = ending_of(screen.session)
        paper, ink, tune = ENDINGS[self.ending]
        words = verdict(screen.session)
        crowned = f"{icons.CROWN} {words} {icons.CROWN}"
        if paper == theme.GOLD and BODY.width(crowned) < tray.width - 2:
            words = crowned
        banner = Banner((tray.x, tray.y, tray.width, tray.height), words, paper, ink)
        screen.widgets[:] = [banner if widget is tray else widget for widget in screen.widgets]
        screen.view.light_frame(True, paper)
        screen.status.show(tie_break(self.game) or self.ending)
        screen.hints.show(((icons.A, "key.result"),))
        screen.sound(tune)

    def key(self, event: int) -> "Outcome | None":
        return (LEAVE, 0) if event in (events.A, events.B, events.PRESS) and self.ms >= _DEAF_MS else None

    def tick(self, ms: int) -> "Outcome | None":
        if self.busy:
            self.ms += min(ms, _FRAME_MS)  # a slow panel skips no frame
            self.busy = self.ms < 2 * _SWEEP * _FRAME_MS
            self.screen.stale = True
        return None

    def decorate(self, looks: "array[int]") -> None:
        if not self.busy:
            return
        frame = self.ms // _FRAME_MS
        if self.ending == WON:
            self._confetti(looks, frame)
        else:
            self._sweep(looks, frame)

    def _sweep(self, looks: "array[int]", frame: int) -> None:
        """A filled board is gilded from a corner, a draw flashes in from both sides, and a loss fades from the top."""
        board = self.screen.board
        for piece in board.pieces():
            x, y = mv.x_of(piece) * _SWEEP // board.width, mv.y_of(piece) * _SWEEP // board.height
            start = {FILLED: (x + y) // 2, DRAWN: 2 * min(x, _SWEEP - 1 - x), LOST: _SWEEP - 1 - y}[self.ending]
            if not 0 <= frame - start <= _SWEEP:
                continue
            if self.ending == LOST:
                tiles.lay(looks, piece, tiles.DIM)
            elif (frame - start) % _SWEEP == 0:
                tiles.lay(looks, piece, tiles.FLASH)
            elif self.ending == FILLED:
                tiles.outline(looks, piece, tiles.INK_GOLD)

    def _confetti(self, looks: "array[int]", frame: int) -> None:
        """Two bright cells fall down each file."""
        board, turned = self.screen.board, self.screen.view.turned
        for flake in range(2 * board.width):
            fallen = frame - (5 * flake + flake // board.width * 7) % _SWEEP
            if 0 <= fallen < board.height:
                square = mv.square_at(flake % board.width, fallen if turned else board.height - 1 - fallen)
                looks[square] = flake % BLUE + 1 | tiles.ALONE << 4
