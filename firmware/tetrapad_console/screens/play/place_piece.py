"""On the board with a piece in hand, shown as a ghost. Moving and turning it must be quick, and allocates nothing."""

from tetrapad import moves as mv
from tetrapad.pieces import CELLS, HEIGHT, TURNS, WIDTH
from tetrapad_console import events, sounds
from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.play.mode import MOVE, PICK, Mode, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen


class PlacePiece(Mode):
    def __init__(self, screen: "TurnScreen", piece: int) -> None:
        """A piece with a square starts there. One without starts at the next gap, or else near the cursor."""
        super().__init__(screen, piece)
        screen.turn_to(mv.board_of(piece))
        piece = self.game.coloured(piece)
        kind, colour, game = mv.kind_of(piece), mv.colour_of(piece), self.game
        self.poses = [mv.place(0, kind, turns, face, colour) for face in game.faces for turns in range(TURNS[kind])]
        pose = mv.place(0, kind, mv.turns_of(piece), mv.face_of(piece), colour)
        self.pose = self.poses.index(pose) if pose in self.poses else 0
        self.move = self.poses[self.pose] | mv.square_of(piece) | screen.board_bits
        self.reason: str | None = None
        self.counted = 0
        self.gap = 0  # the square that the piece's first cell stays on as it turns, until the player moves it
        others = ((icons.B, "key.turn"), (icons.B, "key.hold")) + screen.spot_hint
        self.legal_keys = ((icons.A, "key.place"),) + others
        self.illegal_keys = ((icons.A, "key.find"),) + others

    def enter(self) -> None:
        screen = self.screen
        screen.kind = mv.kind_of(self.move)
        screen.tray.select(screen.kind)
        screen.hints.prepare(self.illegal_keys)
        if mv.square_of(self.move):
            self._jump(self.move)
        else:
            if self.game.solvable and not screen.hidden:
                # The first empty cell from the last move on, along the rows and upwards; or else the last before it.
                cells, moves = bytes(screen.board.cells), self.game.moves
                gap = cells.find(b"\0", mv.square_of(moves[-1]) if moves else 0)
                self.gap = gap if gap > 0 else max(cells.rfind(b"\0"), 0)
            self._follow_cursor()
        if self.reason:
            shape = mv.shape_of(self.move)  # as the tray drew it, unless it is then larger than the board
            fits = WIDTH[shape] <= screen.board.width and HEIGHT[shape] <= screen.board.height
            self.find_spot(1 if fits else len(self.poses))

    def key(self, event: int) -> "Outcome | None":
        if across(event) or upwards(event):
            self.slide(event)
        elif event in (events.B, events.Y):
            self.turn(1 if event == events.B else -1)
        elif event == events.B | events.HELD:
            self.screen.sound(sounds.BACK)
            return PICK, None
        elif event == events.A and self.reason:
            self.refuse()
        elif event == events.A:
            return MOVE, self.move
        elif event in (events.X, events.PRESS):
            self.next_spot()
        return None

    def slide(self, event: int) -> None:
        screen, before = self.screen, self.move
        self.gap = 0
        self._centre_cursor()
        screen.x += across(event)
        screen.y += upwards(event)
        self._follow_cursor()
        if self.move == before and not event & events.REPEAT and screen.turn_page(across(event)):
            self._follow_cursor()
        self._centre_cursor()
        screen.sound(sounds.STEP)

    def turn(self, by: int) -> None:
        self.pose = (self.pose + by) % len(self.poses)
        self._follow_cursor()
        self.screen.sound(sounds.TURN)

    def refuse(self) -> None:
        """A was pressed where the piece may not go."""
        self.gap = 0
        self.find_spot(len(self.poses))
        self.screen.sound(sounds.WRONG)

    def _follow_cursor(self) -> None:
        """Put the piece's first cell on the gap, or else its middle on the cursor, as near as the frame allows."""
        screen, shape = self.screen, mv.shape_of(self.poses[self.pose])
        x = mv.x_of(self.gap) - CELLS[shape][0] if self.gap else screen.x - (WIDTH[shape] - 1) // 2
        y = mv.y_of(self.gap) if self.gap else screen.y - (HEIGHT[shape] - 1) // 2
        x, y = clamp(x, screen.board.width - WIDTH[shape]), clamp(y, screen.board.height - HEIGHT[shape])
        self.move = self.poses[self.pose] | mv.square_at(x, y) | screen.board_bits
        if self.gap:
            self._centre_cursor()
        self.judge()

    def _centre_cursor(self) -> None:
        shape = mv.shape_of(self.move)
        self.screen.x = mv.x_of(self.move) + (WIDTH[shape] - 1) // 2
        self.screen.y = mv.y_of(self.move) + (HEIGHT[shape] - 1) // 2

    def _jump(self, move: int) -> None:
        self.pose = self.poses.index(move & ~(mv.SQUARE_BITS | mv.BOARD_BITS))
        self.move = move
        self._centre_cursor()
        self.judge()

    def judge(self) -> None:
        screen, game = self.screen, self.game
        self.reason = game.why_not(self.move)
        if self.reason:
            self.counted = 0
            screen.status.show(self.reason, theme.BAD)
            screen.hints.show(self.illegal_keys)
        else:
            self.counted = game.counted(self.move, screen.touched)
            points = game.preview(self.move)
            screen.status.show("play.fits" if points is None else "play.scores", theme.GOOD, points)
            screen.hints.show(self.legal_keys)

    def _spots(self, pose: int) -> "list[int]":
        """Where a pose fits, going round from the present one. The rules may still forbid some."""
        piece = self.poses[(self.pose + pose) % len(self.poses)] | self.screen.board_bits
        return [piece | square for square in self.screen.board.spots(mv.shape_of(piece), self.game.near)]

    def _first_legal(self, moves: "list[int]") -> bool:
        for move in moves:
            if not self.game.why_not(move):
                self._jump(move)
                return True
        return False

    def find_spot(self, poses: int) -> None:
        """Go to the closest legal spot on this board. If the piece has none as it is, try up to so many poses."""
        x, y = mv.x_of(self.move), mv.y_of(self.move)
        for pose in range(poses):
            # The distance goes above the move's own bits, so that sorting plain numbers does the rest.
            ranked = [((mv.x_of(move) - x) ** 2 + (mv.y_of(move) - y) ** 2) << 20 | move for move in self._spots(pose)]
            if self._first_legal([move & 0xFFFFF for move in sorted(ranked)]):
                return

    def next_spot(self) -> None:
        """Each call shows another legal placement: all those of one pose, then those of the next."""
        self.gap = 0
        for pose in range(len(self.poses) + 1):
            if self._first_legal([move for move in self._spots(pose) if pose or move > self.move]):
                break
        self.screen.sound(sounds.TURN)

    def decorate(self, looks: "array[int]") -> None:
        self.screen.outline_touched(looks, self.counted)
        self.screen.show_ghost(looks, self.move, not self.reason)


class NextSpot(PlacePiece):
    """From the pause menu, for a board that has no key to do this."""

    def enter(self) -> None:
        super().enter()
        self.next_spot()
