"""A lesson: the real play screen and the real rules, led through a script."""

from tetrapad import moves as mv
from tetrapad.notation import read_move
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.lessons import scripts
from tetrapad_console.screens.lessons.teacher import Teacher
from tetrapad_console.screens.play.computer import Thinking
from tetrapad_console.screens.play.ghost import Ghost
from tetrapad_console.screens.play.mode import Mode
from tetrapad_console.screens.play.pointer import Pointer
from tetrapad_console.screens.play.screen import Play
from tetrapad_console.screens.play.taking import Taking
from tetrapad_console.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.game import Game
    from tetrapad_console.console import Console


class Reading(Mode):
    """The board waits until A is pressed. It goes on showing what the last mode showed, if `under` is given."""

    def __init__(self, lesson: "Lesson", under: "Mode | None") -> None:
        super().__init__(lesson)
        self.lesson = lesson
        self.under = under

    def enter(self) -> None:
        self.play.status.show("lesson.go_on", theme.GOLD)
        self.play.hints.show(((icons.A, "key.next"), (icons.B, "key.menu")))

    def key(self, event: int) -> None:
        if event in (events.A, events.PRESS):
            self.play.console.sound(sounds.CHOOSE)
            self.lesson.advance()
        else:
            Mode.key(self, event)

    def decorate(self, looks: "array[int]") -> None:
        if self.under:
            self.under.decorate(looks)


class Lesson(Play):
    def __init__(self, console: "Console", number: int, game: "Game") -> None:
        self.steps: tuple[tuple[str, str], ...] = scripts.LESSONS[number][1][1]
        self.number = number
        self.step = -1  # Play starts with next_turn, which takes the first step
        self.teacher = Teacher(console.layout)
        usual, console.layout = console.layout, self.teacher.layout  # a screen lays itself out by the console's
        try:
            super().__init__(console, Session(game))
        finally:
            console.layout = usual
        self.widgets.append(self.teacher)

    def keep(self) -> None:
        """A lesson is not saved, and counts in no table."""

    def next_turn(self, lifted: int = 0) -> None:
        self.advance(lifted)

    def advance(self, lifted: int = 0, under: "Mode | None" = None) -> None:
        """Take the next step. After the last, the board stays up until A is pressed."""
        self.step += 1
        if self.step > len(self.steps):
            from tetrapad_console.screens.lessons.menus import Passed

            self.console.go(Passed(self.console, self.number))
            return
        self.words, self.task = self.steps[self.step] if self.step < len(self.steps) else ("lesson.done", scripts.READ)
        self.target = 0
        if self.task == scripts.READ:
            self.show_position()
            self.set_mode(Reading(self, under))
            if self.step == len(self.steps):
                self.console.sound(sounds.WIN)
            return
        if self.task not in (scripts.ANY, scripts.PUT_BACK):
            self._aim_at(read_move(self.task.lstrip(scripts.TRY), self.board.height))
        super().next_turn(lifted)

    def to_computer(self, level: str, message: str = "play.thinking") -> None:
        thinking = Thinking(self, level, message)
        thinking.move = self.target
        self.set_mode(thinking)

    def _aim_at(self, target: int) -> None:
        """Once the controls are known, a lesson starts the cursor near the spot with the right piece chosen."""
        self.target = target
        if mv.action_of(target) <= mv.LIFT:
            self.x, self.y = mv.x_of(target), mv.y_of(target) + 2
        if mv.action_of(target) == mv.PLACE and self.words != scripts.GUIDE:
            self.kind = mv.kind_of(target)

    def _meets_target(self, move: int) -> bool:
        if mv.action_of(move) == mv.LIFT == mv.action_of(self.target):
            return self.board.piece_at(mv.square_of(move)) == self._outlined()
        if mv.action_of(move) == mv.PLACE:
            move = mv.with_colour(move, 0)
        return move == self.target

    def _outlined(self) -> int:
        """The piece that the player is to put down or lift, or 0."""
        action = mv.action_of(self.target)
        if not self.target or self.mode.busy or action > mv.LIFT:
            return 0
        return self.target if action == mv.PLACE else self.board.piece_at(mv.square_of(self.target))

    def make(self, move: int) -> None:
        if self.task == scripts.PUT_BACK:
            self.refuse("lesson.hold")
        elif self.task == scripts.ANY and mv.action_of(move) == mv.LIFT:
            self.refuse("lesson.no_lift")
        elif self.task == scripts.ANY or self.mode.busy or self._meets_target(move):
            super().make(move)
        else:
            self.refuse("lesson.first_pile" if mv.action_of(move) == mv.PILE else "lesson.outline")

    def key(self, event: int) -> None:
        super().key(event)
        mode = self.mode
        if self.task == scripts.PUT_BACK and isinstance(mode, Taking):
            self.advance()
        elif self.task[0] == scripts.TRY and isinstance(mode, Ghost) and self._meets_target(mode.move):
            self.console.sound(sounds.WRONG)
            self.advance(under=mode)
        self._speak()

    def redraw(self) -> None:
        piece = self._outlined()
        if piece:
            if mv.action_of(self.target) == mv.PLACE:
                tiles.lay(self.view.wanted, piece, tiles.MARKED)
            tiles.outline(self.view.wanted, piece, tiles.INK_COUNTED)
        super().redraw()
        self._speak()

    def _speak(self) -> None:
        if self.words or not self.mode.busy:
            self.teacher.show(self.words or self._next_key())

    def _next_key(self) -> str:
        """What brings the player closer to the target, from wherever they have got to."""
        mode, target = self.mode, self.target
        lifting = mv.action_of(target) == mv.LIFT
        if isinstance(mode, Pointer):
            return "guide.tray" if not lifting else "guide.lift" if self._meets_target(mode.move) else "guide.point"
        if isinstance(mode, Ghost):
            if lifting or self.kind != mv.kind_of(target):
                return "guide.put_back"
            if mv.shape_of(mode.move) != mv.shape_of(target):
                return "guide.turn"
            return "guide.place" if self._meets_target(mode.move) else "guide.move"
        return "guide.up" if lifting else "guide.take" if self.kind == mv.kind_of(target) else "guide.choose"

    def pause(self) -> None:
        from tetrapad_console.screens.menu import Question

        console = self.console
        console.open(Question(console, "lesson.leave", "lesson.leave.words", "lesson.leave.yes", console.go))
