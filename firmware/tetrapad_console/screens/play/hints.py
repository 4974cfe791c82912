"""The solver's help: a hint, whether the game can still be finished, why not, and the way back to where it could."""

from tetrapad import moves as mv
from tetrapad import solver
from tetrapad.pieces import STRIDE
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.jobs import work
from tetrapad_console.screens.play.mode import DEAD_END, REWIND, TURN, Mode, offer
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.board import Board
    from tetrapad.solver import Answer
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen

BACK = ((icons.B, "key.back"),)
_READING_MS = 1800


class Checking(Mode):
    """Can this still be finished? The base of every mode that waits for the solver."""

    busy = True

    def __init__(self, screen: "TurnScreen", seed: int) -> None:
        super().__init__(screen, seed)
        self.solver = solver.Solver(solver.position_of(self.game), seed)

    def enter(self) -> None:
        self.busy = True
        self.answer: Answer | None = None
        self.steps = solver.checked(self.game, self.solver.run(solver.BUDGET))
        self.screen.status.show("play.thinking", theme.MUTED)
        self.screen.hints.show(BACK)

    def tick(self, ms: int) -> "Outcome | None":
        return self.hear(work(self.steps)) if self.busy else None

    def hear(self, answer: "Answer | None") -> "Outcome | None":
        if not answer:
            return None
        self.answer = answer
        self.busy = False
        if answer.verdict == solver.OUT_OF_BUDGET:
            self.screen.status.show(answer.reason or "solver.unsure", theme.GOLD)
            self.screen.hints.show(BACK if answer.reason else ((icons.A, "key.go_on"),) + BACK)
            return None
        self.screen.helped()
        return self.solved(answer.moves) if answer.verdict == solver.SOLVED else (DEAD_END, answer)

    def solved(self, moves: "list[int]") -> "Outcome | None":
        self.news = "solver.yes"
        self.screen.sound(sounds.LIFT)
        return TURN, 0

    def key(self, event: int) -> "Outcome | None":
        if event == events.B:
            self.screen.sound(sounds.BACK)
            return TURN, 0
        if event == events.A and self.answer:
            self.enter()
        return None


class Hinting(Checking):
    """One piece of a filling, put under the cursor for the player to place or not."""

    def solved(self, moves: "list[int]") -> "Outcome | None":
        self.news = "solver.hint"
        return offer(moves[0])


def why_key(reason: str) -> str:
    """The key of the text that explains one of the solver's reasons."""
    return "why." + reason.lower().replace(" ", "_")


def _board_on_show(screen: "TurnScreen") -> int:
    return screen.game.boards.index(screen.board)


class DeadEnd(Mode):
    """The verdict and the reason take turns on the status line. A player who may not see the board gets no reason."""

    def __init__(self, screen: "TurnScreen", answer: "Answer") -> None:
        super().__init__(screen, answer)
        self.reason = "" if screen.hidden else answer.reason
        self.marked = {} if screen.hidden else answer.marked
        self.age = 0

    def enter(self) -> None:
        screen = self.screen
        if self.game.writes_board and self.marked and _board_on_show(screen) not in self.marked:
            screen.turn_to(min(self.marked) + 1)
        screen.show_position()
        undo = ((icons.A, "key.rewind"),) if self.game.moves else ()
        why = ((icons.UP, "key.why"),) if self.reason else ()
        screen.hints.show(undo + why + ((icons.B, "key.stay"),))
        screen.sound(sounds.WRONG)
        self.tick(0)

    def tick(self, ms: int) -> None:
        self.age = (self.age + ms) % (2 * _READING_MS)
        self.screen.status.show(self.reason if self.reason and self.age >= _READING_MS else "solver.no", theme.BAD)

    def key(self, event: int) -> "Outcome | None":
        if event == events.B:
            self.screen.sound(sounds.BACK)
            return TURN, 0
        if event == events.A and self.game.moves:
            self.screen.sound(sounds.CHOOSE)
            return REWIND, 0
        if event == events.UP and self.reason:
            self.screen.tell(self.reason, why_key(self.reason))
        return None

    def decorate(self, looks: "array[int]") -> None:
        rows = self.marked.get(_board_on_show(self.screen))
        if rows:
            for square in range(STRIDE, STRIDE * (self.screen.board.height + 1)):
                if rows[square >> 4] >> (square & 15) & 1:
                    looks[square] = tiles.MARKED
                    tiles.outline_cell(looks, square, tiles.INK_WRONG)


class GoingBack(Mode):
    """Finds the last position that could be finished, and shows what going back would take away before it does."""

    busy = True

    def __init__(self, screen: "TurnScreen", value: int) -> None:
        from tetrapad.solver.history import way_back

        super().__init__(screen, value)
        self.steps = way_back(self.game)
        self.count = 0
        self.boards: list[Board] = self.game.boards

    def enter(self) -> None:
        self.screen.status.show("play.thinking", theme.MUTED)
        self.screen.hints.show(BACK)

    def tick(self, ms: int) -> None:
        found = work(self.steps) if self.busy else None
        if found:
            screen = self.screen
            self.busy = False
            self.count, self.boards = found
            if self.count:
                words = say("solver.rewind" if self.count > 1 else "solver.rewind.one")
                screen.status.show(words.format(self.count), theme.GOLD)
                screen.hints.show(((icons.A, "yes"), (icons.B, "no")))
            else:
                screen.status.show("solver.no_way_back", theme.BAD)
            screen.stale = True

    def key(self, event: int) -> "Outcome | None":
        if event == events.B:
            self.screen.sound(sounds.BACK)
        elif event == events.A and self.count:
            self.game.undo(self.count)
            self.screen.sound(sounds.LIFT)
            self.news = self.screen.moved() or "solver.back"
        else:
            return None
        return TURN, 0

    def decorate(self, looks: "array[int]") -> None:
        screen = self.screen
        if not screen.hidden:
            kept = self.boards[_board_on_show(screen)].pieces()
            for piece in screen.board.pieces():
                if piece not in kept:
                    tiles.lay(looks, piece, tiles.DIM)
                    tiles.outline(looks, piece, tiles.INK_WRONG)
            for piece in kept:
                if piece not in screen.board.slots:
                    tiles.lay(looks, piece, mv.colour_of(piece))
