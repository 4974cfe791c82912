"""The play screen: its widgets, and which mode comes next."""

from tetrapad import moves as mv
from tetrapad.board import FRAME, MOST_TOUCHED
from tetrapad.errors import IllegalMove
from tetrapad.pieces import KINDS
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.memory import collect_often, on_stack
from tetrapad_console.screens.play.ghost import Ghost
from tetrapad_console.screens.play.landing import Finished, Landing
from tetrapad_console.screens.play.mode import Interrupted
from tetrapad_console.screens.play.taking import Taking
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import LEVELS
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
    from tetrapad_console.screens.play.mode import Mode
    from tetrapad_console.session import Session

_WARNING_SECONDS = 5


class Play(Screen):
    def __init__(self, console: "Console", session: "Session") -> None:
        super().__init__(console)
        collect_often(False)
        self.session = session
        self.game = game = session.game
        layout = self.layout
        self.view = BoardView(layout.board, game.board.width, game.board.height)
        self.status = Status(layout.status)
        self.tray = Tray(layout.tray, tiles.TileSet(layout.small_cell))
        self.hints = Hints(layout.hints)
        self.side = Side(layout, session)
        self.widgets = [self.view, self.status, self.tray, self.side, self.hints]

        # The cursor, which the rules know nothing about.
        self.x, self.y = (game.board.width - 1) // 2, (game.board.height - 1) // 2
        self.kind = 0
        self.colour = 0  # the colour that the player prefers, where there is a choice

        self.board = game.board  # the one on show
        self.board_bits = mv.with_board(0, 1 if game.writes_board else 0)  # how a move names it
        self.hidden = game.unseen
        self.turn_left = 0  # milliseconds on the turn clock
        self.counted = bool(game.moves)  # among the games played
        self.taking, self.ghost = Taking, Ghost
        if game.unseen:
            from tetrapad_console.screens.play import blind

            self.taking, self.ghost = blind.BlindTaking, blind.BlindGhost
        self.placeable = bytearray(KINDS)
        self.touched = bytearray(MOST_TOUCHED)
        keys = console.hardware.keys
        spot_key = icons.X if keys.has(events.X) else icons.PRESS if keys.has(events.PRESS) else ""
        self.spot_hint: tuple[tuple[str, str], ...] = ((spot_key, "key.spot"),) if spot_key else ()
        self.next_turn()

    def pace_collections(self) -> None:
        """Seldom while the computer thinks, and never while a person steers."""
        collect_often(self.mode.busy, 2)

    def set_mode(self, mode: "Mode") -> None:
        self.mode = mode
        self.pace_collections()
        self.view.light_frame(False)
        mode.enter()
        if self.mode is mode:
            self.redraw()

    def redraw(self) -> None:
        on_stack(Play._decorate, self)
        self.view.commit()

    def _decorate(self) -> None:
        self.mode.decorate(self.view.wanted)

    def show_board(self, board: "Board") -> None:
        self.board = board
        self.view.load(self.game, () if self.hidden and not self.game.over else board.slots)

    def turn_to(self, number: int) -> None:
        """Show the board that a move names, in a game that has several."""
        if number and number != mv.board_of(self.board_bits):
            self.board_bits = mv.with_board(0, number)
            self.show_board(self.game.board_for(self.board_bits))
            self.side.light(number)

    def turn_page(self, by: int) -> bool:
        """Go to the board on the left or the right, if there is one, and put the cursor on its near side."""
        number = mv.board_of(self.board_bits) + by
        if not self.game.writes_board or not by or not 1 <= number <= len(self.game.boards):
            return False
        self.turn_to(number)
        self.x = 0 if by > 0 else self.board.width - 1
        return True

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
            number = self.session.number_of(game.player_of(game.turn))
            who = say("player.short").format(number) if self.session.is_person(game.turn) else icons.ROBOT
        self.status.set_turn(who, theme.SEATS[game.turn])

    def next_turn(self, lifted: int = 0) -> None:
        """Show the position, and hand over to whoever moves. `lifted` is a piece that has just come off the board."""
        game = self.game
        self.show_position()
        self.turn_left = self.session.turn_ms
        if game.over:
            self.set_mode(Finished(self))
        elif not self.session.is_person(game.turn):
            self.to_computer(self.session.level_of(game.turn))
        elif lifted and game.hand.count(mv.kind_of(lifted), mv.colour_of(lifted)):
            self.offer(lifted)
        elif game.hand.total():
            self.to_tray()
        else:
            self._ask()

    def resume_turn(self) -> None:
        """Take up the same turn again, with the time that it had left."""
        left = self.turn_left
        if self.session.turn_ms and not left:
            self._time_up()
        else:
            self.next_turn()
            self.turn_left = left

    def _time_up(self) -> None:
        """The weakest computer player moves instead."""
        self.to_computer(LEVELS[0], "play.time_up")

    def _ask(self) -> None:
        """There is nothing to place, so the move is a choice or a lift."""
        for move in self.game.choices():
            self.offer(move)
            return
        self.to_pointer()

    def offer(self, move: int) -> None:
        """Put the cursor on a move, so that A would make it."""
        action = mv.action_of(move)
        if action == mv.PLACE:
            self.turn_to(mv.board_of(move))
            self.set_mode(self.ghost(self, self.game.coloured(move)))
        elif action == mv.LIFT:
            self.turn_to(mv.board_of(move))
            self.x, self.y = mv.x_of(move), mv.y_of(move)
            self.to_pointer()
        elif action == mv.DISCARD:
            self.to_tray(mv.kind_of(move))
        else:
            from tetrapad_console.screens.play.choosing import ChoosingPile, Splitting

            self.set_mode(ChoosingPile(self, move) if action == mv.PILE else Splitting(self, move))

    def to_tray(self, kind: int = NOTHING) -> None:
        taking = self.taking(self)
        self.set_mode(taking)
        if kind != NOTHING:
            taking.select(kind)

    def to_pointer(self) -> None:
        if self.game.unseen:
            from tetrapad_console.screens.play.blind import BlindPointer

            self.set_mode(BlindPointer(self))
        else:
            from tetrapad_console.screens.play.pointer import Pointer

            self.set_mode(Pointer(self))

    def to_computer(self, level: str, message: str = "play.thinking") -> None:
        from tetrapad_console.screens.play.computer import Thinking

        self.set_mode(Thinking(self, level, message))

    def to_ghost(self, kind: int) -> Ghost:
        ghost = self.ghost(self, mv.place(0, kind, 0, self.game.faces[0], self.colour_for(kind)))
        self.set_mode(ghost)
        return ghost

    def colour_for(self, kind: int) -> int:
        hand = self.game.hand
        chosen = self.game.picks_colour and self.colour and hand.count(kind, self.colour)
        return self.colour if chosen else hand.first_colour(kind)

    def fill_tray(self) -> None:
        for kind in range(KINDS):
            count = 0 if self.game.over else self.game.hand.count(kind)
            self.tray.set(kind, count and (self.colour_for(kind) if self.placeable[kind] else tiles.DIM), count)

    def next_kind(self, kind: int, by: int) -> int:
        """The nearest kind in hand to the right of this one, or to the left."""
        for distance in range(1, KINDS):
            if self.game.hand.count((kind + by * distance) % KINDS):
                return (kind + by * distance) % KINDS
        return kind

    def outline_touched(self, looks: "array[int]", count: int) -> None:
        """Light up the first `count` neighbours in `touched`."""
        frame = False
        for index in range(count):
            if self.touched[index] == FRAME:
                frame = True
            else:
                tiles.outline(looks, self.board.slots[self.touched[index]], tiles.INK_COUNTED)
        self.view.light_frame(frame)

    def make(self, move: int) -> None:
        """Play a move, or say why not."""
        try:
            landing = Landing(self, move)
        except IllegalMove as error:
            self.refuse(str(error))
        else:
            self.set_mode(landing)

    def refuse(self, reason: str) -> None:
        self.status.show(reason, theme.BAD)
        self.console.sound(sounds.WRONG)

    def undo(self) -> None:
        self.session.undo()
        self.keep()
        self.next_turn()

    def keep(self) -> None:
        """Save the game, and count it when it starts and when it ends."""
        console, session = self.console, self.session
        console.saves.keep_game(session)
        if self.game.over or not self.counted:
            from tetrapad_console import scores

            if not self.counted:
                scores.started(console, session)
            if self.game.over:
                scores.finished(console, session)
            self.counted = True
            console.tidy()

    def modules(self) -> "tuple[str, ...]":
        own = (self.__class__.__module__, self.mode.__module__, self.ghost.__module__, self.game.__module__)
        return own + self.mode.needs

    def pause(self) -> None:
        if self.mode.busy and self.mode.needs:
            self.mode = Interrupted(self)
        self.console.tidy()
        collect_often(True)
        from tetrapad_console.screens.pause import Pause

        self.console.sound(sounds.BACK)
        self.console.open(Pause(self))

    def key(self, event: int) -> None:
        self.mode.key(event)

    def tick(self, ms: int) -> None:
        self.session.run_clock(ms)
        if self.turn_left and not self.mode.busy and not self.game.over:
            self._run_turn_clock(ms)
        self.mode.tick(ms)
        Screen.tick(self, ms)

    def _run_turn_clock(self, ms: int) -> None:
        second = self.turn_left // 1000
        self.turn_left = max(self.turn_left - ms, 0)
        self.status.set_time_left(self.turn_left, self.session.turn_ms)
        if not self.turn_left:
            self.console.sound(sounds.WRONG)
            self._time_up()
        elif self.turn_left // 1000 < second <= _WARNING_SECONDS:
            self.console.sound(sounds.TURN)

    def busy(self) -> bool:
        return self.mode.busy or self.side.animating()
