"""The gestures on a board in play. They steer its modes by keys and outcomes, so every rule and lesson applies."""

from tetrapad import moves as mv
from tetrapad.pieces import CELLS, HEIGHT, KINDS, WIDTH
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.play.mode import clamp, offer
from tetrapad_tools.touch.gesture import Gesture, holds, is_a
from tetrapad_tools.touch.words import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MARGIN = 8  # pixels round the cells that still count as the board
_CLEARANCE = 10  # the fewest pixels between a finger and the piece above it
_MORE_CLEARANCE = 12  # ...and how many more, away from the bottom row
_QUICKEST_DRAG_MS = 200  # for a move that cannot be undone
_SECOND_TAP_MS = 400  # sooner than this, it is the second half of a double tap
_PILE_HEIGHT = 13
_MINIATURE = 26


def binding(screen: "Any") -> bool:
    """Whether a move made now would be hard to take back."""
    return bool(screen.game.seats > 1 or screen.game.awaits_friend)


class OnBoard(Gesture):
    carrying = False
    tried = False  # to pick a piece up, so that a refusal is not repeated
    skipped = False  # the press cut an animation short
    off_board = True
    grip = 0  # how far the middle of the piece is to the right of the pointer
    kind: "int | None" = None  # in the tray, where the gesture began
    square = 0  # or on the board

    @property
    def miss(self) -> int:
        """By how many pixels the pointer may miss a piece."""
        return self.touchscreen.slop // 2

    def doing(self, mode: str) -> bool:
        return self.alive and is_a(self.screen.mode, mode)

    @property
    def choosing(self) -> bool:
        """Whether the player is free to take a piece, or to point at one."""
        return self.doing("PickPiece") or self.doing("PlacePiece") or self.doing("Pointer")

    def hint_under(self) -> "int | None":
        on_tray = self.choosing and self._kind_at(self.x, self.y, self.miss) is not None
        return None if on_tray else super().hint_under()

    def press(self) -> None:
        self.skipped = self.doing("Landing")
        if self.skipped:
            self.key(events.NONE)
        self.kind = self._kind_at(self.x, self.y, self.miss)
        self.square = self._square_at(self.x, self.y)

    # Where things are

    def _cells(self) -> "tuple[int, int, int, int]":
        """The left, top, right and bottom of the board's cells."""
        view = self.screen.view
        left, top = view.x + view.left, view.y + view.top
        return left, top, left + view.columns * view.cell, top + view.rows * view.cell

    def _near_board(self, x: int, y: int) -> bool:
        left, top, right, bottom = self._cells()
        return left - _MARGIN <= x < right + _MARGIN and top - _MARGIN <= y < bottom + _MARGIN

    def _corner(self, x: int, y: int, width: int, height: int) -> int:
        """The square for a shape of so many cells, if its middle is as near to a point as the frame allows."""
        view = self.screen.view
        left, _, _, bottom = self._cells()
        column = clamp((2 * (x - left) - (width - 1) * view.cell) // (2 * view.cell), view.columns - width)
        row = clamp((2 * (bottom - 1 - y) - (height - 1) * view.cell) // (2 * view.cell), view.rows - height)
        if view.turned:
            column, row = view.columns - width - column, view.rows - height - row
        return mv.square_at(column, row)

    def _square_at(self, x: int, y: int) -> int:
        left, top, right, bottom = self._cells()
        return self._corner(x, y, 1, 1) if left <= x < right and top <= y < bottom else 0

    def _kind_at(self, x: int, y: int, below: int) -> "int | None":
        """The tray is thin, so a message just above it counts as part of it, and so do `below` pixels under it."""
        tray, status = self.screen.tray, self.screen.status
        top = status.y if status.y + status.height == tray.y else tray.y
        if not (0 <= x - tray.x < tray.width and top <= y < tray.y + tray.height + below):
            return None
        line = clamp((y - tray.y) // tray.slot_height, tray.height // tray.slot_height - 1)
        kind: int = line * tray.across + min((x - tray.x) // tray.slot, tray.across - 1)
        return kind if kind < KINDS and tray.looks[kind] else None

    def _panel(self, name: str) -> "tuple[Any, int, int]":
        """The panel of this class, if the pointer is on it, and where on it."""
        side = self.screen.side
        x, y = self.x - side.x, self.y - side.y
        for panel in side.panels:
            if is_a(panel, name) and holds(panel, x, y):
                return panel, x - panel.x, y - panel.y
        return None, 0, 0

    # Taps

    def tap(self) -> None:
        if self.doing("Finished") or self.doing("Reading") or self.doing("Watching") or self.doing("Hinting"):
            if not self.skipped:
                self.key(events.A)
        elif self.doing("ChoosingPile"):
            self._tap_pile()
        elif self.doing("Splitting"):
            self._tap_group()
        elif self.choosing:
            self._tap_piece()

    def _tap_piece(self) -> None:
        screen = self.screen
        boards, x, y = self._panel("Boards")
        if boards:
            self._show_board(y // (_MINIATURE + 1) * boards.across + x * boards.across // boards.width + 1)
        elif screen.layout.short and holds(screen.status, self.x, self.y):
            self._tap_message()
        elif self.kind is not None and not self._has_in_hand(self.kind):
            self._take(self.kind)
        elif self.doing("PlacePiece"):
            if self.kind is not None or holds(screen.view, self.x, self.y):
                self.turn()
        elif self.square and (screen.hidden or screen.board.piece_at(self.square)):
            self._point_at(self.square)
        elif self.square and screen.game.hand.total() and self._take(screen.kind):
            self._steer_to(self.x, self.y)

    def _tap_message(self) -> None:
        """On a short panel, it names the keys that the hints have no room for."""
        message = self.screen.status.message
        if icons.DOWN in message:
            self.hint(events.DOWN)
        elif icons.A in message:
            self.hint(events.A)

    def _tap_pile(self) -> None:
        piles, _, y = self._panel("Piles")
        if piles:
            left, lit = piles.left, self.screen.side.lit - 1
            first = max(left.index(lit) + 1 - piles.lines, 0) if lit in left else 0
            index = first + y // _PILE_HEIGHT
            if index < len(left):
                self.walk(lambda: mv.number_of(self.screen.mode.move), left[index] + 1, events.LEFT, events.RIGHT)
                self.confirm()

    def _tap_group(self) -> None:
        """Each tap moves one piece of a kind to the first group. One more takes them all back."""
        mode, kind = self.screen.mode, self.kind
        if kind is not None:
            self.walk(lambda: mode.kind, kind, events.LEFT, events.RIGHT)
            goal = (mode.group[kind] + 1) % (mode.pieces[kind] + 1)
            self.walk(lambda: mode.group[kind], goal, events.DOWN, events.UP)

    def hint(self, event: int) -> None:
        """The hints are close to the tray, so one that would make a binding move has to be meant."""
        mode = self.screen.mode
        moves = event == events.A and mode.move and not mode.busy and not getattr(mode, "reason", None)
        if moves and binding(self.screen) and self.touchscreen.finger:
            self.confirm()
        else:
            self.key(event)

    def confirm(self) -> None:
        """Make the move under the cursor, if the last tap asked for the same one."""
        touchscreen, screen = self.touchscreen, self.screen
        move, asked_at = touchscreen.asked
        if move != screen.mode.move or screen.status.key != phrase("again"):
            touchscreen.asked = screen.mode.move, touchscreen.now()
            screen.status.show(phrase("again"), theme.GOLD)
        elif touchscreen.since(asked_at) >= _SECOND_TAP_MS:
            self._commit()

    def turn(self) -> None:
        self._turn(events.B)

    def _turn(self, key: int) -> None:
        if self.doing("PlacePiece"):
            self.key(key)
            if self.carrying:
                self._carry()

    def scroll(self, by: int) -> None:
        if self.doing("ChoosingPile"):
            super().scroll(by)
        else:
            self._turn(events.B if by > 0 else events.Y)

    def swipe(self, by: int) -> None:
        if self.doing("ChoosingPile") or self.doing("Watching"):
            super().swipe(by)

    # Drags

    def drag(self) -> None:
        if self.doing("ChoosingPile"):
            super().drag()
            return
        if self.choosing and not self.carrying:
            self._pick_up()
        if self.carrying and self.doing("PlacePiece"):
            self._carry()

    def _pick_up(self) -> None:
        screen = self.screen
        kind = self._kind_at(self.start_x, self.start_y, screen.hints.height)
        if kind is not None:
            self.carrying = self._has_in_hand(kind) or (not self.tried and self._take(kind))
            self.tried = True
        elif not self.square:
            return
        elif self.doing("PlacePiece") and (screen.hidden or self._on_piece_in_hand() or not self._liftable()):
            self.carrying = True
        elif screen.hidden:
            self._point_at(self._corner(self.x, self.y, 1, 1))
        elif screen.board.piece_at(self.square) and not self.tried and self._meant():
            self.tried = True
            self.carrying = self._lift()
        if self.carrying and self.square and self._on_piece_in_hand():
            move, view = screen.mode.move, screen.view
            cells = 2 * (mv.x_of(move) - mv.x_of(self.square)) + WIDTH[mv.shape_of(move)] - 1
            self.grip = cells * view.cell // (-2 if view.turned else 2)

    def _carry(self) -> None:
        """The piece is under the mouse, and above a finger, which would hide it."""
        screen, x, y = self.screen, self.x + self.grip, self.y
        tray, cell = screen.tray, screen.view.cell
        if self.touchscreen.finger:
            clearance = _CLEARANCE + clamp((self._cells()[3] - y) // 4, _MORE_CLEARANCE)
            y -= clearance + (HEIGHT[mv.shape_of(screen.mode.move)] + 1) * cell // 2
        # To reach the bottom row, a finger may come a little way back into the tray.
        in_tray = self.x >= tray.x and self.y >= tray.y + (0 if self.off_board else tray.height // 3)
        self.off_board = in_tray or not (self._near_board(self.x, self.y) or self._near_board(self.x, y))
        self._steer_to(x, y)
        if not self.doing("PlacePiece"):
            return
        if self.off_board:
            screen.mode.reason, screen.mode.counted = phrase("off"), 0
            screen.status.show(phrase("off"))
        else:
            screen.mode.judge()
        screen.stale = True

    def drop(self) -> None:
        screen = self.screen
        if not self.carrying:
            super().drop()
        elif not self.doing("PlacePiece"):
            return
        elif not self._meant():
            self.cancel()
        elif self.off_board:
            self._put_back()
            if self.doing("PickPiece"):
                screen.status.show(phrase("back"), theme.GOLD)
        elif screen.mode.reason:
            screen.refuse(screen.mode.reason)
        else:
            self._commit()

    def cancel(self) -> None:
        """The piece stays in hand."""
        if self.carrying and self.doing("PlacePiece"):
            self.screen.mode.judge()
            self.screen.stale = True

    def _meant(self) -> bool:
        """A tap that slid a little is not a drag."""
        touchscreen = self.touchscreen
        hasty = binding(self.screen) and touchscreen.since(touchscreen.pressed_at) < _QUICKEST_DRAG_MS
        return touchscreen.travelled >= 2 * touchscreen.slop and not hasty

    # Steering the modes

    def _has_in_hand(self, kind: int) -> bool:
        return self.doing("PlacePiece") and mv.kind_of(self.screen.mode.move) == kind

    def _on_piece_in_hand(self) -> bool:
        move = self.screen.mode.move
        squares = [mv.square_of(move) + cell for cell in CELLS[mv.shape_of(move)]]
        near = (-self.miss, self.miss)
        return any(self._square_at(self.start_x + x, self.start_y + y) in squares for x in near for y in near)

    def _liftable(self) -> bool:
        return not self.screen.game.why_not(mv.lift(self.square) | self.screen.board_bits)

    def _put_back(self) -> None:
        if self.doing("PlacePiece"):
            self.key(events.B | events.HELD)

    def _take(self, kind: int) -> bool:
        """Where A would discard a piece, it is only chosen."""
        screen = self.screen
        self._put_back()
        if not self.choosing:
            return False
        screen.follow(offer(mv.discard(kind)))
        if not screen.mode.move or screen.placeable[kind]:
            self._commit()
        return self.doing("PlacePiece")

    def _point_at(self, square: int) -> bool:
        screen = self.screen
        lift = mv.lift(square) | screen.board_bits
        if screen.hidden:
            if not self.doing("Pointer"):
                self.key(events.UP)
            self._steer(square)
        elif screen.game.why_not(lift):
            screen.refuse(screen.game.why_not(lift))
        else:
            screen.follow(offer(lift))
            screen.sound(sounds.STEP)
        return self.doing("Pointer") and screen.mode.move == lift

    def _lift(self) -> bool:
        self._put_back()
        if self.choosing and self._point_at(self.square):
            self._commit()
            if self.doing("Landing"):
                self.key(events.NONE)  # any key cuts the animation short
        return self.doing("PlacePiece")

    def _commit(self) -> None:
        self.screen.guard = 0  # it is there for a double press of the key, and gestures have guards of their own
        self.key(events.A)

    def _show_board(self, number: int) -> None:
        screen = self.screen
        if number <= len(screen.game.boards):
            self._put_back()
            screen.turn_to(number)
            screen.sound(sounds.STEP)
            if self.doing("Pointer"):
                screen.mode.enter()

    def _steer_to(self, x: int, y: int) -> None:
        shape = mv.shape_of(self.screen.mode.move)
        self._steer(self._corner(x, y, WIDTH[shape], HEIGHT[shape]))

    def _steer(self, square: int) -> None:
        """By keys that are held down, since those never go on to another board."""
        mode = self.screen.mode
        for place, goal, keys in (
            (lambda: mv.x_of(mode.move), mv.x_of(square), (events.LEFT, events.RIGHT)),
            (lambda: mv.y_of(mode.move), mv.y_of(square), (events.DOWN, events.UP)),
        ):
            back, forth = (keys[1], keys[0]) if self.screen.view.turned else keys
            if self.screen.mode is mode:
                self.walk(place, goal, back | events.REPEAT, forth | events.REPEAT)
