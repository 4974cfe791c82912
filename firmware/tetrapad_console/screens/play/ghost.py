"""On the board with a piece in hand. Moving and turning it is the console's hot path, and allocates nothing."""

from tetrapad import moves as mv
from tetrapad.pieces import CELLS, HEIGHT, TURNS, WIDTH
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.memory import on_stack
from tetrapad_console.screens.play.mode import Mode, across, clamp, upwards
from tetrapad_console.widgets.board_view import tile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.screen import Play


class Ghost(Mode):
    def __init__(self, play: "Play", piece: int) -> None:
        """A piece with a square starts there. One without starts on the legal spot nearest to the cursor."""
        super().__init__(play)
        kind, colour, game = mv.kind_of(piece), mv.colour_of(piece), self.game
        self.poses = [mv.place(0, kind, turns, face, colour) for face in game.faces for turns in range(TURNS[kind])]
        pose = mv.place(0, kind, mv.turns_of(piece), mv.face_of(piece), colour)
        self.pose = self.poses.index(pose) if pose in self.poses else 0
        self.move = self.poses[self.pose] | mv.square_of(piece) | play.board_bits
        self.reason: str | None = None
        self.counted = 0
        others = ((icons.B, "key.turn"), (icons.B, "key.hold")) + play.spot_hint
        self.legal_keys = ((icons.A, "key.place"),) + others
        self.illegal_keys = ((icons.A, "key.find"),) + others

    def enter(self) -> None:
        play = self.play
        play.kind = mv.kind_of(self.move)
        play.tray.select(play.kind)
        play.hints.prepare(self.illegal_keys)
        if mv.square_of(self.move):
            self._jump(self.move)
        else:
            self._follow_cursor()
        if self.reason:
            self.find_spot()

    def key(self, event: int) -> None:
        play = self.play
        if across(event) or upwards(event):
            self.slide(event)
        elif event == events.B:
            self.turn()
        elif event == events.B | events.HELD:
            play.console.sound(sounds.BACK)
            play.to_tray()
        elif event == events.A and self.reason:
            self.refuse()
        elif event == events.A:
            play.make(self.move)
        elif event in (events.X, events.PRESS):
            self.next_spot()
        elif event == events.Y:
            play.console.sound(sounds.STEP)
            play.to_ghost(play.next_kind(play.kind, 1))
        play.redraw()

    def slide(self, event: int) -> None:
        play, before = self.play, self.move
        self._centre_cursor()
        play.x += across(event)
        play.y += upwards(event)
        self._follow_cursor()
        if self.move == before and not event & events.REPEAT and play.turn_page(across(event)):
            self._follow_cursor()
        self._centre_cursor()
        play.console.sound(sounds.STEP)

    def turn(self) -> None:
        self.pose = (self.pose + 1) % len(self.poses)
        self._follow_cursor()
        self.play.console.sound(sounds.TURN)

    def refuse(self) -> None:
        """A was pressed where the piece may not go."""
        self.find_spot()
        self.play.console.sound(sounds.WRONG)

    def _follow_cursor(self) -> None:
        """Put the piece's middle on the cursor, or as near as the frame allows."""
        play, piece = self.play, self.poses[self.pose]
        width, height = WIDTH[mv.shape_of(piece)], HEIGHT[mv.shape_of(piece)]
        x = clamp(play.x - (width - 1) // 2, play.board.width - width)
        y = clamp(play.y - (height - 1) // 2, play.board.height - height)
        self.move = piece | mv.square_at(x, y) | play.board_bits
        on_stack(self.__class__.judge, self)

    def _centre_cursor(self) -> None:
        shape = mv.shape_of(self.move)
        self.play.x = mv.x_of(self.move) + (WIDTH[shape] - 1) // 2
        self.play.y = mv.y_of(self.move) + (HEIGHT[shape] - 1) // 2

    def _jump(self, move: int) -> None:
        self.pose = self.poses.index(move & ~(mv.SQUARE_BITS | mv.BOARD_BITS))
        self.move = move
        self._centre_cursor()
        self.judge()

    def judge(self) -> None:
        play, game = self.play, self.game
        self.reason = game.why_not(self.move)
        if self.reason:
            self.counted = 0
            play.status.show(self.reason, theme.BAD)
            play.hints.show(self.illegal_keys)
        else:
            self.counted = game.counted(self.move, play.touched)
            points = game.preview(self.move)
            play.status.show("play.fits" if points is None else "play.scores", theme.GOOD, points)
            play.hints.show(self.legal_keys)

    def _spots(self, pose: int) -> "list[int]":
        """Where a pose fits, going round from the present one. The rules may still forbid some."""
        piece = self.poses[(self.pose + pose) % len(self.poses)] | self.play.board_bits
        return [piece | square for square in self.play.board.spots(mv.shape_of(piece), self.game.near)]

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
        self.play.console.sound(sounds.TURN)
        self.play.redraw()

    def decorate(self, looks: "array[int]") -> None:
        self.play.outline_touched(looks, self.counted)
        show_ghost(self.play, looks, self.move, not self.reason)


def show_ghost(play: "Play", looks: "array[int]", move: int, legal: bool) -> None:
    """A piece that may go there is solid. One that may not is grey, and lets what is under it show through."""
    tiles.lay(looks, move, tile_of(play.game, move) if legal else tiles.DIM)
    if not legal:
        for cell in CELLS[mv.shape_of(move)]:
            square = mv.square_of(move) + cell
            if play.board.cells[square]:
                looks[square] = play.view.base[square]
    tiles.outline(looks, move, tiles.INK_GHOST if legal else tiles.INK_WRONG)
