"""The search made visible: pieces go down and come up again, slowly at first and then faster."""

import tetrapad.solver  # noqa: F401 - first, or the imports below would nest too deep for a Pico's stack
from tetrapad import moves as mv
from tetrapad.pieces import KINDS
from tetrapad_console import events, sounds
from tetrapad_console.events import across
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.jobs import work
from tetrapad_console.screens.play.hints import BACK, Checking
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen

_FIRST_STEP_MS = 250
_STEPS_TO_HALVE = 8  # the wait is halved after this many steps, and shrinks to nothing
_FRAME_MS = 60  # once there is no wait, most steps go unseen


class Watching(Checking):
    """It makes no move and needs no key, so a demonstration can use it too. `busy` ends when the search does."""

    def __init__(self, screen: "TurnScreen", seed: int) -> None:
        super().__init__(screen, seed)
        self.pieces: list[int] = []  # those on show, with their colours
        self.wait = 0
        self.hurry = False

    def enter(self) -> None:
        super().enter()
        self.screen.helped()  # even a part of the search is a help
        self.screen.show_position()
        self.screen.status.show("solver.trying", theme.MUTED)
        self.screen.hints.show(((icons.A, "key.faster"),) + BACK)

    def tick(self, ms: int) -> "Outcome | None":
        if not self.busy:
            return None
        self.wait -= ms
        pause = _FIRST_STEP_MS * _STEPS_TO_HALVE // (_STEPS_TO_HALVE + self.solver.work)
        if self.hurry or pause < _FRAME_MS // 4:
            answer, pause = work(self.steps), _FRAME_MS
        else:
            answer = next(self.steps) if self.wait <= 0 else None
        if not answer and self.wait <= 0:
            self.wait = pause
            self._show(self.solver.position.moves_for(self.solver.trail))
            self.screen.sound(sounds.STEP)
        return self.hear(answer)

    def solved(self, moves: "list[int]") -> None:
        screen = self.screen
        self._show(moves)
        screen.status.show(say("solver.solved").format(self.solver.work), theme.GOOD)
        screen.hints.show(BACK + (((icons.SIDEWAYS, "key.board"),) if self.game.writes_board else ()))
        screen.sound(sounds.LIFT)

    def _show(self, moves: "list[int]") -> None:
        screen, hand = self.screen, self.game.hand.copy()
        self.pieces = []
        for move in moves:
            kind = mv.kind_of(move)
            colour = mv.colour_of(move) or hand.first_colour(kind)
            hand.take(kind, colour)
            self.pieces.append(mv.with_colour(move, colour))
        for kind in range(KINDS):
            screen.tray.set(kind, hand.first_colour(kind), hand.count(kind))
        if moves:
            screen.turn_to(mv.board_of(moves[-1]))
        screen.stale = True

    def key(self, event: int) -> "Outcome | None":
        if across(event) and not self.busy:
            self.screen.turn_page(across(event))
        elif event == events.A and self.busy:
            self.hurry = True
        elif event == events.B or not (self.answer and self.answer.moves):
            return super().key(event)
        return None

    def decorate(self, looks: "array[int]") -> None:
        # Where colours must stay apart, they are chosen last.
        grey = self.solver.position.apart and not (self.answer and self.answer.moves)
        for piece in self.pieces:
            if piece & mv.BOARD_BITS == self.screen.board_bits:
                tiles.lay(looks, piece, tiles.BACK if grey else mv.colour_of(piece))
        if self.busy and self.pieces:
            tiles.outline(looks, self.pieces[-1], tiles.INK_GHOST)
