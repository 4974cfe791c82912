"""Questions for the solver: a hint, and whether the game can still be finished. It answers between key polls."""

from tetrapad import solver
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.play.mode import Mode
from tetrapad_console.screens.solving import NEEDS
from tetrapad_console.screens.working import work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.play.screen import Play

BACK = ((icons.B, "key.back"),)


def mark_helped(play: "Play") -> None:
    if play.game.tags.get("Helped") != "yes":
        play.session.mark_helped()
        play.console.saves.keep_game(play.session)


class Checking(Mode):
    """Can this still be finished? The base of every mode that waits for the solver."""

    needs = NEEDS

    def __init__(self, play: "Play", seed: int = 0) -> None:
        super().__init__(play)
        self.solver = solver.Solver(solver.position_of(self.game), seed)
        self.answer: solver.Answer | None = None

    def enter(self) -> None:
        self.busy = True
        self.answer = None
        self.steps = self.solver.run(solver.BUDGET)
        self.play.status.show("play.thinking", theme.MUTED)
        self.play.hints.show(BACK)

    def tick(self, ms: int) -> None:
        if self.busy:
            self.hear(work(self.steps))

    def hear(self, answer: "solver.Answer | None") -> None:
        if not answer:
            return
        self.answer = answer
        self.busy = False
        if answer.verdict == solver.SOLVED:
            self.solved(answer.moves)
        elif answer.verdict == solver.IMPOSSIBLE:
            from tetrapad_console.screens.solving.dead_end import DeadEnd

            mark_helped(self.play)
            self.play.set_mode(DeadEnd(self.play, answer))
        else:
            self.play.status.show("solver.unsure", theme.GOLD)
            self.play.hints.show(((icons.A, "key.go_on"),) + BACK)

    def solved(self, moves: "list[int]") -> None:
        play = self.play
        mark_helped(play)
        play.next_turn()
        play.status.show("solver.yes", theme.GOOD)
        play.console.sound(sounds.LIFT)

    def key(self, event: int) -> None:
        if event == events.B:
            self.play.console.sound(sounds.BACK)
            self.play.next_turn()
        elif event == events.A and self.answer:
            self.enter()


class Hinting(Checking):
    """One piece of a filling, put under the cursor for the player to place or not."""

    def solved(self, moves: "list[int]") -> None:
        play = self.play
        mark_helped(play)
        play.offer(moves[0])
        play.status.show("solver.hint", theme.GOOD)
