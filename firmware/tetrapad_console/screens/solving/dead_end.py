"""A position that cannot be finished: why not, and the way back to one that can."""

from tetrapad import moves as mv
from tetrapad.pieces import STRIDE
from tetrapad.solver.history import way_back
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.menu import Question
from tetrapad_console.screens.play.mode import Mode
from tetrapad_console.screens.solving import NEEDS
from tetrapad_console.screens.solving.asking import BACK
from tetrapad_console.screens.working import work
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.board import Board
    from tetrapad.solver import Answer
    from tetrapad_console.screens.play.screen import Play

_READING_MS = 1800


def why_key(reason: str) -> str:
    """The key of the text that explains one of the solver's reasons."""
    return "why." + reason.lower().replace(" ", "_")


def _board_on_show(play: "Play") -> int:
    return play.game.boards.index(play.board)


class DeadEnd(Mode):
    """The verdict and the reason take turns on the status line. A player who may not see the board gets no reason."""

    needs = NEEDS

    def __init__(self, play: "Play", answer: "Answer") -> None:
        super().__init__(play)
        self.reason = "" if play.hidden else answer.reason
        self.marked = {} if play.hidden else answer.marked
        self.age = 0

    def enter(self) -> None:
        play = self.play
        if self.game.writes_board and self.marked and _board_on_show(play) not in self.marked:
            play.turn_to(min(self.marked) + 1)
        play.show_position()
        undo = ((icons.A, "key.rewind"),) if self.game.moves else ()
        why = ((icons.UP, "key.why"),) if self.reason else ()
        play.hints.show(undo + why + ((icons.B, "key.stay"),))
        play.console.sound(sounds.WRONG)
        self.tick(0)

    def tick(self, ms: int) -> None:
        self.age = (self.age + ms) % (2 * _READING_MS)
        self.play.status.show(self.reason if self.reason and self.age >= _READING_MS else "solver.no", theme.BAD)

    def key(self, event: int) -> None:
        play = self.play
        if event == events.B:
            play.console.sound(sounds.BACK)
            play.next_turn()
        elif event == events.A and self.game.moves:
            play.console.sound(sounds.CHOOSE)
            play.set_mode(GoingBack(play))
        elif event == events.UP and self.reason:
            play.console.open(Question(play.console, self.reason, why_key(self.reason)))

    def decorate(self, looks: "array[int]") -> None:
        rows = self.marked.get(_board_on_show(self.play))
        if rows:
            for square in range(STRIDE, STRIDE * (self.play.board.height + 1)):
                if rows[square >> 4] >> (square & 15) & 1:
                    looks[square] = tiles.MARKED
                    tiles.outline_cell(looks, square, tiles.INK_WRONG)


class GoingBack(Mode):
    """Finds the last position that could be finished, and shows what going back would take away before it does."""

    needs = NEEDS

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        self.busy = True
        self.steps = way_back(self.game)
        self.count = 0
        self.boards: list[Board] = self.game.boards

    def enter(self) -> None:
        self.play.status.show("play.thinking", theme.MUTED)
        self.play.hints.show(BACK)

    def tick(self, ms: int) -> None:
        found = work(self.steps) if self.busy else None
        if found:
            play = self.play
            self.busy = False
            self.count, self.boards = found
            if self.count:
                words = say("solver.rewind" if self.count > 1 else "solver.rewind.one")
                play.status.show(words.format(self.count), theme.GOLD)
                play.hints.show(((icons.A, "yes"), (icons.B, "no")))
            else:
                play.status.show("solver.no_way_back", theme.BAD)
            play.redraw()

    def key(self, event: int) -> None:
        play = self.play
        if event == events.B:
            play.console.sound(sounds.BACK)
            play.next_turn()
        elif event == events.A and self.count:
            self.game.undo(self.count)
            play.keep()
            play.console.sound(sounds.LIFT)
            play.next_turn()
            play.status.show("solver.back", theme.GOOD)

    def decorate(self, looks: "array[int]") -> None:
        play = self.play
        if not play.hidden:
            kept = self.boards[_board_on_show(play)].pieces()
            for piece in play.board.pieces():
                if piece not in kept:
                    tiles.lay(looks, piece, tiles.DIM)
                    tiles.outline(looks, piece, tiles.INK_WRONG)
            for piece in kept:
                if piece not in play.board.slots:
                    tiles.lay(looks, piece, mv.colour_of(piece))
