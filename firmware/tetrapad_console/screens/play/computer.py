"""The computer's turn, and its hints. It thinks in slices between key polls."""

from tetrapad import bots
from tetrapad import moves as mv
from tetrapad.errors import RuleError
from tetrapad_console import events
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.play.ghost import show_ghost
from tetrapad_console.screens.play.mode import Mode
from tetrapad_console.screens.working import work
from tetrapad_console.session import BOTS, LEVELS, ZERO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from tetrapad_console.screens.play.screen import Play

_LEAST_MS = 250  # an instant reply is hard to follow
_SHOW_MS = 400


class Thinking(Mode):
    """Shows its move for a moment before making it."""

    busy = True
    needs = ("tetrapad.bots", "tetrapad.kernels", "tetrapad.solver", "tetrapad.zero")

    def __init__(self, play: "Play", level: str, message: str = "play.thinking") -> None:
        super().__init__(play)
        self.message = message
        seed = play.session.seed + len(self.game.moves)
        self.thoughts = bots.think(self.game, seed, int(level)) if level in LEVELS else self._ask_guest(level, seed)
        self.move: int | None = None
        self.showing = False
        self.age = 0

    def _ask_guest(self, name: str, seed: int) -> "Iterator[int | None]":
        """Zero and pupils' bots depend on files. If one fails, the players are told why, and level 1 takes its seat."""
        console, session = self.play.console, self.play.session
        yield None
        try:
            if name == ZERO:
                yield from bots.think(self.game, seed, ZERO)
            else:
                from tetrapad.bots import pupil

                yield pupil.ask(pupil.load(console.hardware.storage.script_path(BOTS, name)), self.game, seed)
        except (RuleError, OSError) as error:
            from tetrapad_console.screens.menu import Question

            session.levels[self.game.player_of(self.game.turn)] = LEVELS[0]
            self.game.tags["Levels"] = " ".join(session.levels)
            console.open(
                Question(console, "play.bot_failed", str(error).replace(console.hardware.storage.folder + "/", ""))
            )
        yield from bots.think(self.game, seed, 1)

    def enter(self) -> None:
        self.play.status.show(self.message, theme.MUTED)
        self.play.hints.show(((icons.B, "key.menu"),))

    def tick(self, ms: int) -> None:
        self.age += ms
        if self.move is None:
            self.move = work(self.thoughts)
        elif self.showing:
            if self.age >= _SHOW_MS:
                self.play.make(self.move)
        elif self.age >= _LEAST_MS:
            self.showing = True
            self.age = 0
            if mv.action_of(self.move) in (mv.PLACE, mv.DISCARD):
                self.play.tray.select(mv.kind_of(self.move))
            elif mv.action_of(self.move) == mv.PILE:
                self.play.side.light(mv.number_of(self.move))
            self.play.redraw()

    def decorate(self, looks: "array[int]") -> None:
        if self.showing and self.move is not None:
            if mv.action_of(self.move) == mv.PLACE:
                show_ghost(self.play, looks, self.game.coloured(self.move), True)
            elif mv.action_of(self.move) == mv.LIFT:
                tiles.outline(looks, self.play.board.piece_at(mv.square_of(self.move)), tiles.INK_GHOST)


class Advising(Thinking):
    """A hint: the strongest level's move, put under the cursor for the player to make or not."""

    def __init__(self, play: "Play") -> None:
        super().__init__(play, LEVELS[-1])

    def enter(self) -> None:
        self.play.status.show(self.message, theme.MUTED)
        self.play.hints.show(((icons.B, "key.back"),))

    def key(self, event: int) -> None:
        if event == events.B:
            self.play.resume_turn()

    def tick(self, ms: int) -> None:
        move = work(self.thoughts)
        if move is not None:
            self.play.session.mark_helped()
            self.play.keep()
            self.play.offer(move)
