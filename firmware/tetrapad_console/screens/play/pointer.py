"""On the board with nothing in hand: pointing at a piece to lift."""

from tetrapad import moves as mv
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.play.mode import Mode, across, clamp, upwards
from tetrapad_console.widgets.tray import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable


class Pointer(Mode):
    reason: "str | None" = None

    def enter(self) -> None:
        play = self.play
        self.has_tray = self.game.hand.total() > 0
        self.prompt = "play.lift" if self.has_tray else self.game.prompt()
        keys = ((icons.A, "key.lift"), (icons.B, "key.back" if self.has_tray else "key.menu"), (icons.PAD, "key.move"))
        play.hints.show(keys + play.spot_hint)
        play.tray.select(NOTHING)
        self.point(play.x, play.y)
        if self.reason:
            self.find_spot()

    def key(self, event: int) -> None:
        play = self.play
        if self.has_tray and (event == events.B or (event == events.DOWN and play.y == 0 and not play.hidden)):
            play.console.sound(sounds.BACK)
            play.to_tray()
        elif across(event) or upwards(event):
            self.slide(event)
        elif event == events.A and self.reason:
            self.find_spot()
            play.console.sound(sounds.WRONG)
        elif event == events.A:
            play.make(self.move)
        elif event in (events.X, events.PRESS):
            self.next_spot()
        else:
            Mode.key(self, event)

    def slide(self, event: int) -> None:
        play = self.play
        x = play.x + across(event)
        if not 0 <= x < play.board.width and not event & events.REPEAT and play.turn_page(across(event)):
            x = play.x
        self.point(x, play.y + upwards(event))
        play.console.sound(sounds.STEP)

    def point(self, x: int, y: int) -> None:
        play = self.play
        play.x, play.y = clamp(x, play.board.width - 1), clamp(y, play.board.height - 1)
        self.move = mv.lift(mv.square_at(play.x, play.y)) | play.board_bits
        self.reason = self.game.why_not(self.move)
        self.explain()
        play.redraw()

    def explain(self) -> None:
        self.play.status.show(self.reason or self.prompt, theme.BAD if self.reason else theme.TEXT)

    def _jump(self, move: int) -> None:
        self.play.turn_to(mv.board_of(move))
        self.point(mv.x_of(move), mv.y_of(move))

    def find_spot(self) -> None:
        """Go to the nearest piece on this board that may be lifted."""
        play = self.play
        lifts = [lift for lift in self.game.lifts() if lift & mv.BOARD_BITS == play.board_bits]
        if lifts:
            self._jump(min(lifts, key=lambda lift: abs(mv.x_of(lift) - play.x) + abs(mv.y_of(lift) - play.y)))

    def next_spot(self) -> None:
        lifts = sorted(self.game.lifts())
        if not lifts:
            self.play.console.sound(sounds.WRONG)
            return
        here = self.move if self.reason else self.game.canonical(self.move)
        self._jump(([lift for lift in lifts if lift > here] or lifts)[0])
        self.play.console.sound(sounds.TURN)

    def decorate(self, looks: "array[int]") -> None:
        square = mv.square_of(self.move)
        if not self.reason:
            tiles.outline(looks, self.play.board.piece_at(square), tiles.INK_COUNTED)
        tiles.outline_cell(looks, square, tiles.INK_WRONG if self.reason else tiles.INK_GHOST)

    def extras(self) -> "list[tuple[str, Callable[[], None]]]":
        return [("pause.spot", self.next_spot)]
