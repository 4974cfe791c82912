"""A game on show: its board, tray, panels and message. Play, review, the lessons and the attract loop build on it."""

from tetrapad import moves as mv
from tetrapad.pieces import KINDS
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.screen import Screen
from tetrapad_console.text import say
from tetrapad_console.widgets.board_view import BoardView
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.side import Side
from tetrapad_console.widgets.status import Status
from tetrapad_console.widgets.tray import NOTHING, Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.board import Board
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.session import Session


class BoardScreen(Screen):
    """It takes no key and makes no move."""

    def __init__(self, console: "Console", session: "Session", board_rect: "Rect | None" = None) -> None:
        super().__init__(console)
        self.session = session
        self.game = game = session.game
        layout = self.layout
        # Someone who plays alone sits with their home at the bottom.
        turned = len(game.homes) == 2 and session.people() == [1 if game.homes[0] < game.homes[1] else 0]
        self.view = BoardView(board_rect or layout.board, game.board.width, game.board.height, turned=turned)
        self.status = Status(layout.status)
        self.tray = Tray(layout.tray, tiles.TileSet(layout.small_cell))
        self.hints = Hints(layout.hints)
        self.side = Side(layout, session)
        self.widgets = [self.view, self.status, self.tray, self.side, self.hints]

        self.board = game.board  # the one on show
        self.board_bits = mv.with_board(0, 1 if game.writes_board else 0)  # how a move names it
        self.hidden = False  # the pieces on it are not shown
        self.colour = 0  # the colour that the player prefers, where there is a choice
        self.placeable = bytearray(KINDS)
        self.stale = False  # set this to have `decorate` called again

    def decorate(self, looks: "array[int]") -> None:
        """Add to the board whatever is shown besides its pieces. This may be started twice, so it changes nothing."""

    def paint(self, canvas: "Canvas") -> None:
        if self.stale:
            self.decorate(self.view.wanted)
            self.view.commit()
            self.stale = False
        Screen.paint(self, canvas)

    def show_board(self, board: "Board") -> None:
        self.board = board
        self.view.load(self.game, () if self.hidden and not self.game.over else board.slots)
        self.stale = True

    def turn_to(self, number: int) -> None:
        """Show the board that a move names, in a game that has several."""
        if number and number != mv.board_of(self.board_bits):
            self.board_bits = mv.with_board(0, number)
            self.show_board(self.game.board_for(self.board_bits))
            self.side.light(number)

    def show_position(self) -> None:
        game = self.game
        self.show_board(game.board_for(self.board_bits))
        self.side.refresh()
        self.side.light(mv.board_of(self.board_bits))
        for kind in range(KINDS):
            self.placeable[kind] = not game.over and (game.unseen or game.can_place((kind,)))
        self.fill_tray()
        self.tray.select(NOTHING)
        who = ""
        if game.seats > 1 and not game.over:
            session, player = self.session, game.player_of(game.turn)
            who = say("player.short").format(session.number_of(player)) if session.is_person(game.turn) else icons.ROBOT
            who = session.name_of(player) or who
        self.status.set_turn(who, theme.SEATS[game.turn])

    def colour_for(self, kind: int) -> int:
        hand = self.game.hand
        chosen = self.game.picks_colour and self.colour and hand.count(kind, self.colour)
        return self.colour if chosen else hand.first_colour(kind)

    def fill_tray(self) -> None:
        for kind in range(KINDS):
            count = 0 if self.game.over else self.game.hand.count(kind)
            tile = self.colour_for(kind) if self.placeable[kind] else tiles.DIM
            self.tray.set(kind, count and tile, count, self.game.faces[0])
