"""On the board with a piece in hand, shown as a ghost. Moving and turning it must be quick, and allocates nothing."""

from tetrapad import moves as mv
from tetrapad.pieces import HEIGHT, TURNS, WIDTH
from tetrapad_console import events, sounds
from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.play.mode import MOVE, PICK, PLACE, Mode, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen


class PlacePiece(Mode):
    def __init__(self, screen: "TurnScreen", piece: int) -> None:
        """A piece with a square starts there. One without starts on the legal spot nearest to the cursor."""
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
            self._follow_cursor()
        if self.reason:
            self.find_spot()

    def key(self, event: int) -> "Outcome | None":
        screen = self.screen
        if across(event) or upwards(event):
            self.slide(event)
        elif event == events.B:
            self.turn()
        elif event == events.B | events.HELD:
            screen.sound(sounds.BACK)
            return PICK, None
        elif event == events.A and self.reason:
            self.refuse()
        elif event == events.A:
            return MOVE, self.move
        elif event in (events.X, events.PRESS):
            self.next_spot()
        elif event == events.Y:
            screen.sound(sounds.STEP)
            return PLACE, screen.piece_of(screen.next_kind(screen.kind, 1))
        return None

    def slide(self, event: int) -> None:
        screen, before = self.screen, self.move
        self._centre_cursor()
        screen.x += across(event)
        screen.y += upwards(event)
        self._follow_cursor()
        if self.move == before and not event & events.REPEAT and screen.turn_page(across(event)):
            self._follow_cursor()
        self._centre_cursor()
        screen.sound(sounds.STEP)

    def turn(self) -> None:
        self.pose = (self.pose + 1) % len(self.poses)
        self._follow_cursor()
        self.screen.sound(sounds.TURN)

    def refuse(self) -> None:
        """A was pressed where the piece may not go."""
        self.find_spot()
        self.screen.sound(sounds.WRONG)

    def _follow_cursor(self) -> None:
        """Put the piece's middle on the cursor, or as near as the frame allows."""
        screen, piece = self.screen, self.poses[self.pose]
        width, height = WIDTH[mv.shape_of(piece)], HEIGHT[mv.shape_of(piece)]
        x = clamp(screen.x - (width - 1) // 2, screen.board.width - width)
        y = clamp(screen.y - (height - 1) // 2, screen.board.height - height)
        self.move = piece | mv.square_at(x, y) | screen.board_bits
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

    def find_spot(self) -> None:
        """Go to the closest legal spot on this board, turning the piece only if it can go nowhere as it is."""
        x, y = mv.x_of(self.move), mv.y_of(self.move)
        for pose in range(len(self.poses)):
            # The distance goes above the move's own bits, so that sorting plain numbers does the rest.
            ranked = [((mv.x_of(move) - x) ** 2 + (mv.y_of(move) - y) ** 2) << 20 | move for move in self._spots(pose)]
            if self._first_legal([move & 0xFFFFF for move in sorted(ranked)]):
                return

    def next_spot(self) -> None:
        """Each call shows another legal placement: all those of one pose, then those of the next."""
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
