"""On the board with nothing in hand: pointing at a piece to lift."""

import tetrapad_console.screens.play.pick_piece  # noqa: F401 - loaded now, so that going back to the tray is quick
from tetrapad import moves as mv
from tetrapad_console import events, sounds
from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.play.mode import MOVE, PICK, POINT, Mode, clamp
from tetrapad_console.widgets.tray import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen


class Pointer(Mode):
    reason: "str | None" = None

    def __init__(self, screen: "TurnScreen", lift: int) -> None:
        super().__init__(screen, lift)
        if lift:
            screen.turn_to(mv.board_of(lift))
            screen.x, screen.y = mv.x_of(lift), mv.y_of(lift)

    def enter(self) -> None:
        screen = self.screen
        self.has_tray = self.game.hand.total() > 0
        self.prompt = "play.lift" if self.has_tray else self.game.prompt()
        back = (icons.B, "key.back") if self.has_tray else screen.menu_hint
        screen.hints.show(((icons.A, "key.lift"), back, (icons.PAD, "key.move")) + screen.spot_hint)
        screen.tray.select(NOTHING)
        self.point(screen.x, screen.y)
        if self.reason:
            self.find_spot()

    def key(self, event: int) -> "Outcome | None":
        screen = self.screen
        if self.has_tray and (event == events.B or (event == events.DOWN and screen.y == 0 and not screen.hidden)):
            screen.sound(sounds.BACK)
            return PICK, None
        if across(event) or upwards(event):
            self.slide(event)
        elif event == events.A and self.reason:
            self.find_spot()
            screen.sound(sounds.WRONG)
        elif event == events.A:
            return MOVE, self.move
        elif event in (events.X, events.PRESS):
            self.next_spot()
        else:
            return Mode.key(self, event)
        return None

    def slide(self, event: int) -> None:
        screen = self.screen
        x = screen.x + across(event)
        if not 0 <= x < screen.board.width and not event & events.REPEAT and screen.turn_page(across(event)):
            x = screen.x
        self.point(x, screen.y + upwards(event))
        screen.sound(sounds.STEP)

    def point(self, x: int, y: int) -> None:
        screen = self.screen
        screen.x, screen.y = clamp(x, screen.board.width - 1), clamp(y, screen.board.height - 1)
        self.move = mv.lift(mv.square_at(screen.x, screen.y)) | screen.board_bits
        self.reason = self.game.why_not(self.move)
        self.explain()

    def explain(self) -> None:
        self.screen.status.show(self.reason or self.prompt, theme.BAD if self.reason else theme.TEXT)

    def _jump(self, move: int) -> None:
        self.screen.turn_to(mv.board_of(move))
        self.point(mv.x_of(move), mv.y_of(move))

    def find_spot(self) -> None:
        """Go to the nearest piece on this board that may be lifted."""
        screen = self.screen
        lifts = [lift for lift in self.game.lifts() if lift & mv.BOARD_BITS == screen.board_bits]
        if lifts:
            self._jump(min(lifts, key=lambda lift: abs(mv.x_of(lift) - screen.x) + abs(mv.y_of(lift) - screen.y)))

    def _next_lift(self) -> int:
        """The legal lift after the one under the cursor, going round, or 0 if there is none."""
        lifts = sorted(self.game.lifts())
        here = self.move if self.reason else self.game.canonical(self.move)
        return ([lift for lift in lifts if lift > here] or lifts or [0])[0]

    def next_spot(self) -> None:
        lift = self._next_lift()
        if lift:
            self._jump(lift)
        self.screen.sound(sounds.TURN if lift else sounds.WRONG)

    def decorate(self, looks: "array[int]") -> None:
        square = mv.square_of(self.move)
        if not self.reason:
            tiles.outline(looks, self.screen.board.piece_at(square), tiles.INK_COUNTED)
        tiles.outline_cell(looks, square, tiles.INK_WRONG if self.reason else tiles.INK_GHOST)

    def extras(self) -> "list[tuple[str, Outcome]]":
        return [("pause.spot", (POINT, self._next_lift()))]
