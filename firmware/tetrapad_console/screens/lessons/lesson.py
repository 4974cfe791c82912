"""A lesson: the real modes and the real rules, led through a script. It is not saved, and counts in no table."""

from tetrapad import games
from tetrapad import moves as mv
from tetrapad.notation import read_move
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.lessons import scripts
from tetrapad_console.screens.lessons.teacher import Teacher
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.play.mode import Mode
from tetrapad_console.screens.play.turns import TurnScreen
from tetrapad_console.session import Session
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.console import Console
    from tetrapad_console.screens.play.mode import Outcome


class Reading(Mode):
    """The board waits until A is pressed. It goes on showing what the mode `under` showed, if there is one."""

    def __init__(self, screen: TurnScreen, under: "Mode | None") -> None:
        super().__init__(screen, under)
        self.under = under

    def enter(self) -> None:
        self.screen.status.show("lesson.go_on", theme.GOLD)
        self.screen.hints.show(((icons.A, "key.next"), self.screen.menu_hint))

    def key(self, event: int) -> "Outcome | None":
        if event in (events.A, events.PRESS):
            self.screen.sound(sounds.CHOOSE)
            return to.TURN, 0
        return Mode.key(self, event)

    def decorate(self, looks: "array[int]") -> None:
        if self.under:
            self.under.decorate(looks)


class Lesson(TurnScreen):
    menu_hint = (icons.B, "key.skip")

    def __init__(self, console: "Console", number: int) -> None:
        tags, moves, steps = scripts.LESSONS[number][1]
        self.steps: tuple[tuple[str, str], ...] = steps
        game = games.start(tags)
        for word in moves.split():
            game.play(read_move(word))
        self.teacher = Teacher(console.layout)
        super().__init__(console, Session(game), self.teacher.board)
        self.widgets.append(self.teacher)
        if game.timed:  # a clock and a score would only puzzle a newcomer
            self.widgets[self.widgets.index(self.side)] = Widget(self.layout.panels)
        self.number = number
        self.step = -1
        self.words = self.task = ""
        self.target = 0

    def next_turn(self, lifted: int) -> "Outcome | None":
        """Take the next step. After the last, the board stays up until A is pressed."""
        self.step += 1
        if self.step > len(self.steps):
            self.navigator.start("passed", self.number)
            return None
        tried = self.task.startswith(scripts.TRY)
        self.words, self.task = self.steps[self.step] if self.step < len(self.steps) else ("lesson.done", scripts.READ)
        self.target = 0
        if self.task == scripts.READ:
            self.show_position()
            if self.step == len(self.steps):
                self.sound(sounds.WIN)
            return to.READ, self.mode if tried else None
        if self.task not in (scripts.ANY, scripts.PUT_BACK):
            self._aim_at(read_move(self.task.lstrip(scripts.TRY), self.board.height))
        outcome = super().next_turn(lifted)
        return outcome if self.session.is_person(self.game.turn) else (to.SCRIPTED, self.target)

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

    def objection(self, move: int) -> "str | None":
        if self.task == scripts.PUT_BACK:
            return "lesson.hold"
        if self.task == scripts.ANY and mv.action_of(move) == mv.LIFT:
            return "lesson.no_lift"
        if self.task == scripts.ANY or self.mode.busy or self._meets_target(move):
            return super().objection(move)
        return "lesson.first_pile" if mv.action_of(move) == mv.PILE else "lesson.outline"

    def follow(self, outcome: "Outcome | None") -> None:
        super().follow(outcome)
        self._speak()

    def key(self, event: int) -> None:
        super().key(event)
        if self.task == scripts.PUT_BACK and self.state == to.PICK:
            self.follow((to.TURN, 0))
        elif self.task[0] == scripts.TRY and self.state == to.PLACE and self._meets_target(self.mode.move):
            self.sound(sounds.WRONG)
            self.follow((to.TURN, 0))
        self._speak()

    def decorate(self, looks: "array[int]") -> None:
        piece = self._outlined()
        if piece:
            if mv.action_of(self.target) == mv.PLACE and self.game.seats > 1:  # neighbours that score have outlines too
                tiles.lay(looks, piece, tiles.MARKED)
            tiles.outline(looks, piece, tiles.INK_COUNTED)
        self.mode.decorate(looks)

    def _speak(self) -> None:
        if self.words or not self.mode.busy:
            self.teacher.show(self.words or self._next_key())

    def _next_key(self) -> str:
        """What brings the player closer to the target, from wherever they have got to."""
        move, target = self.mode.move, self.target
        lifting = mv.action_of(target) == mv.LIFT
        if self.state == to.POINT:
            return "guide.tray" if not lifting else "guide.lift" if self._meets_target(move) else "guide.point"
        if self.state == to.PLACE:
            if lifting or self.kind != mv.kind_of(target):
                return "guide.put_back"
            if mv.shape_of(move) != mv.shape_of(target):
                return "guide.turn"
            return "guide.place" if self._meets_target(move) else "guide.move"
        if lifting:
            return "guide.up"
        return "guide.take" if self.kind == mv.kind_of(target) else "guide.choose" if self.step else "guide.goal"

    def leave(self, row: int) -> None:
        self.navigator.push("skip", self.number)
