"""Stepping through a game."""

from tetrapad import moves as mv
from tetrapad.notation import write_move
from tetrapad_console import events, sounds
from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons, tiles
from tetrapad_console.screens.board import BoardScreen
from tetrapad_console.session import Session, unpack
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.console import Console
    from tetrapad_console.session import Packed


class Review(BoardScreen):
    keys: "tuple[tuple[str, str], ...]" = (
        (icons.SIDEWAYS, "key.step"),
        (icons.B, "key.back"),
        (icons.UP_DOWN, "key.ends"),
    )

    def __init__(self, console: "Console", game: "Packed", count: int, file: str = "") -> None:
        """It starts after `count` moves."""
        self.record = game[1]
        super().__init__(console, Session(unpack(game, count)))
        self.file = file
        self.hints.show(self.keys + ((icons.A, "key.more"),) * console.profile.trusted)
        self.show_move()

    def show_move(self) -> None:
        game = self.game
        if game.moves and mv.action_of(game.moves[-1]) <= mv.LIFT:
            self.turn_to(mv.board_of(game.moves[-1]))
        self.show_position()
        self.status.show(self.caption())

    def caption(self) -> str:
        moves = self.game.moves
        if not moves:
            return say("review.start").format(len(self.record))
        return say("review.move").format(len(moves), len(self.record), write_move(moves[-1])[:12])

    def key(self, event: int) -> None:
        if across(event) or upwards(event):
            self.sound(sounds.STEP)
            self.steer(event)
        elif event in (events.A, events.PRESS) and self.console.profile.trusted:
            self.navigator.push("review_options", self)
        elif event in (events.A, events.B):
            self.sound(sounds.BACK)
            self.navigator.pop()

    def steer(self, event: int) -> None:
        game = self.game
        count = max(len(game.moves) + across(event) - upwards(event) * len(self.record), 0)
        if count < len(game.moves):
            game.undo(len(game.moves) - count)
        for move in self.record[len(game.moves) : count]:
            game.apply(move)
        self.show_move()

    def busy(self) -> bool:
        return self.side.animating()

    def decorate(self, looks: "array[int]") -> None:
        game = self.game
        if game.moves and mv.action_of(game.moves[-1]) == mv.PLACE and self.board.pieces() and not game.endless:
            tiles.outline(looks, game.moves[-1], tiles.INK_GHOST)
