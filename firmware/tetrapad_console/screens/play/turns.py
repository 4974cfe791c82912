"""A board on which turns are taken. It runs one mode at a time, and the outcome of each decides the next."""

from tetrapad import moves as mv
from tetrapad.board import FRAME, MOST_TOUCHED
from tetrapad.game import MOST_MOVES
from tetrapad.pieces import CELLS
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.board import BoardScreen
from tetrapad_console.screens.play import mode as to
from tetrapad_console.widgets.board_view import tile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.console import Console
    from tetrapad_console.layout import Rect
    from tetrapad_console.screens.play.mode import Mode, Outcome
    from tetrapad_console.session import Session

# The mode that follows each outcome, in the order of their numbers: its module in screens/, and its class.
# They are one string because that takes half the memory of a dict.
MODES = (
    "play.pick_piece PickPiece,"  # PICK
    "play.place_piece PlacePiece,"  # PLACE
    "play.pointer Pointer,"  # POINT
    "play.place_piece NextSpot,"  # NEXT_SPOT
    "play.choosing ChoosingPile,"  # PILE
    "play.choosing Splitting,"  # SPLIT
    "play.landing Landing,"  # MOVE
    "play.computer Thinking,"  # THINK
    "play.computer Scripted,"  # SCRIPTED
    "play.computer TimeUp,"  # TIME_UP
    "play.computer Advising,"  # ADVISE
    "play.hints Hinting,"  # HINT
    "play.hints Checking,"  # CHECK
    "play.watching Watching,"  # WATCH
    "play.hints DeadEnd,"  # DEAD_END
    "play.hints GoingBack,"  # REWIND
    "lessons.lesson Reading,"  # READ
    "play.finished Finished"  # OVER
)
# ...unless the board may not be seen.
BY_EAR = {to.PICK: "play.blind BlindPick", to.PLACE: "play.blind BlindPlace", to.POINT: "play.blind BlindPointer"}
_DOUBLE_TAP_MS = 400
_LONGEST_TICK_MS = 50  # a longer one was spent loading, and a second tap may be waiting behind it


class TurnScreen(BoardScreen):
    mode: "Mode"
    menu_hint = (icons.B, "key.menu")

    def __init__(self, console: "Console", session: "Session", board_rect: "Rect | None" = None) -> None:
        super().__init__(console, session, board_rect)
        self.hidden = self.game.unseen
        self.state = to.TURN  # the outcome that led to the present mode
        self.wanted: Outcome = (to.TURN, 0)  # the last that was followed, or that could not be
        self.then: Outcome | None = (to.TURN, 0)  # what to follow when the screen is next shown
        self.guard = 0  # for so many milliseconds more, A is taken for the second half of a double tap
        # The cursor, which the rules know nothing about.
        self.x, self.y = (self.board.width - 1) // 2, (self.board.height - 1) // 2
        self.kind = 0
        self.touched = bytearray(MOST_TOUCHED)
        keys = console.hardware.keys
        spot_key = icons.X if keys.has(events.X) else icons.PRESS if keys.has(events.PRESS) else ""
        self.spot_hint: tuple[tuple[str, str], ...] = ((spot_key, "key.spot"),) if spot_key else ()

    def follow(self, outcome: "Outcome | None") -> None:
        """Go to the mode that an outcome leads to."""
        if outcome and outcome[0] == to.TURN:
            outcome = self.next_turn(outcome[1])
        if not outcome:
            return
        state, value = self.wanted = outcome
        reason = state == to.MOVE and self.objection(value)
        if reason:
            self.refuse(reason)
        elif state == to.LEAVE:
            self.leave(value)
        else:
            mode = self.navigator.load(*((self.hidden and BY_EAR.get(state)) or MODES.split(",")[state]).split())
            self.state, self.mode = state, mode(self, value)
            self.steered = not self.mode.busy
            self.stale = True
            self.view.light_frame(False)
            self.mode.enter()
            self._raise_guard()

    def _raise_guard(self) -> None:
        """Ignore A for a moment, if it would do something that cannot be undone."""
        binding = self.mode.move and (self.game.seats > 1 or self.game.awaits_friend)
        self.guard = _DOUBLE_TAP_MS if binding or self.state == to.REWIND else 0

    def next_turn(self, lifted: int) -> "Outcome | None":
        """Show the position, and say what comes next. `lifted` is a piece that has just come off the board."""
        game = self.game
        self.show_position()
        if game.over:
            return to.OVER, 0
        if not self.session.is_person(game.turn):
            return to.THINK, self.session.level_of(game.turn)
        if lifted and game.hand.count(mv.kind_of(lifted), mv.colour_of(lifted)):
            return to.PLACE, lifted
        if game.hand.total():
            return to.PICK, None
        for move in game.choices():
            return to.offer(move)
        return to.POINT, 0

    def objection(self, move: int) -> "str | None":
        """Why a move may not be made."""
        return "Too many moves" if len(self.game.moves) >= MOST_MOVES else self.game.why_not(move)

    def moved(self) -> str:
        """The game has changed. Returns anything that the players must be told."""
        return ""

    def helped(self) -> None:
        """The player has been shown something that they did not find themselves."""

    def leave(self, row: int) -> None:
        """The player wants to leave the board: for a menu, or for the result of a game that is over."""

    def show(self) -> None:
        then, self.then = self.then, None
        self.follow(then)
        self._raise_guard()
        super().show()

    def key(self, event: int) -> None:
        if self.guard > 0 and event in (events.A, events.PRESS):
            return
        self.guard = 0
        landing = self.state == to.MOVE
        steers = 0 < event & events.KEY <= events.RIGHT and self.state in (to.PLACE, to.NEXT_SPOT, to.POINT)
        self._after(self.mode.key((event - 1 ^ 1) + 1 if steers and self.view.turned else event))  # the opposite key
        if event == events.A:
            self._raise_guard()  # it may have found a spot, where another would place the piece
        self.stale = True
        if landing and self.state != to.MOVE and not self.game.over:
            self.key(event)  # it cut the animation short, and now does what it was meant to

    def tick(self, ms: int) -> None:
        if self.guard > 0:
            self.guard -= min(ms, _LONGEST_TICK_MS)
        self._after(self.mode.tick(ms))
        BoardScreen.tick(self, ms)

    def _after(self, outcome: "Outcome | None") -> None:
        if outcome:
            news = self.mode.news
            self.follow(outcome)
            if news:
                self.status.show(news, theme.GOOD)

    def busy(self) -> bool:
        return self.mode.busy or self.guard > 0 or self.side.animating()

    def decorate(self, looks: "array[int]") -> None:
        self.mode.decorate(looks)

    # What the modes share.

    def refuse(self, reason: str) -> None:
        self.status.show(reason, theme.BAD)
        self.sound(sounds.WRONG)

    def turn_page(self, by: int) -> bool:
        """Go to the board on the left or the right, if there is one, and put the cursor on its near side."""
        number = mv.board_of(self.board_bits) + by
        if not self.game.writes_board or not by or not 1 <= number <= len(self.game.boards):
            return False
        self.turn_to(number)
        self.x = 0 if by > 0 else self.board.width - 1
        return True

    def piece_of(self, kind: int) -> int:
        """A piece with no square yet, which will look on the board as it does in the tray."""
        return mv.place(
            0, kind, self.tray.turns[kind] + 2 * self.view.turned, self.game.faces[0], self.colour_for(kind)
        )

    def outline_touched(self, looks: "array[int]", count: int) -> None:
        """Light up the first `count` neighbours in `touched`."""
        frame = False
        for index in range(count):
            if self.touched[index] == FRAME:
                frame = True
            else:
                tiles.outline(looks, self.board.slots[self.touched[index]], tiles.INK_COUNTED)
        self.view.light_frame(frame)

    def show_ghost(self, looks: "array[int]", move: int, legal: bool) -> None:
        """A piece that may go there is solid. One that may not is grey, and lets what is under it show through."""
        tiles.lay(looks, move, tile_of(self.game, move) if legal else tiles.DIM)
        if not legal:
            for cell in CELLS[mv.shape_of(move)]:
                square = mv.square_of(move) + cell
                if self.board.cells[square]:
                    looks[square] = self.view.base[square]
        tiles.outline(looks, move, tiles.INK_GHOST if legal else tiles.INK_WRONG)
