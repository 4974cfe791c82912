"""In the tray: choosing which piece to take."""

from tetrapad import moves as mv
from tetrapad.pieces import KINDS, WHITE
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.play.mode import Mode, across

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Taking(Mode):
    def enter(self) -> None:
        play, game = self.play, self.game
        self.can_lift = game.unseen or any(True for _ in game.lifts())
        self.prompt = game.prompt()
        keys = [(icons.SIDEWAYS, "key.piece"), (icons.A, "key.take")]
        if self.can_lift:
            keys.append((icons.UP, "key.feel" if game.unseen else "key.lift"))
        if game.picks_colour:
            keys.append((icons.DOWN, "key.colour"))
        keys.append((icons.B, "key.menu"))
        play.hints.show(tuple(keys))
        kinds = [(play.kind + distance) % KINDS for distance in range(KINDS)]
        held = [kind for kind in kinds if game.hand.count(kind)]
        self.select(([kind for kind in held if play.placeable[kind]] or held)[0])

    def select(self, kind: int) -> None:
        play = self.play
        play.kind = kind
        play.tray.select(kind)
        if not self.game.why_not(mv.discard(kind)):
            play.status.show("play.discard", theme.GOLD)
        elif play.placeable[kind] or not any(play.placeable):
            play.status.show(self.prompt)
        else:
            play.status.show("play.no_spot", theme.BAD)

    def key(self, event: int) -> None:
        play = self.play
        if across(event) or event == events.Y:
            play.console.sound(sounds.STEP)
            self.select(play.next_kind(play.kind, across(event) or 1))
        elif event in (events.A, events.X, events.PRESS):
            self._take()
        elif event == events.UP and self.can_lift:
            play.console.sound(sounds.STEP)
            play.to_pointer()
        elif event == events.DOWN and self.game.picks_colour:
            self._next_colour()
        else:
            Mode.key(self, event)

    def _take(self) -> None:
        play = self.play
        if play.placeable[play.kind]:
            play.console.sound(sounds.CHOOSE)
            play.to_ghost(play.kind)
        elif not self.game.why_not(mv.discard(play.kind)):
            play.make(mv.discard(play.kind))
        else:
            play.refuse("play.no_spot")

    def _next_colour(self) -> None:
        play = self.play
        colour = play.colour_for(play.kind) % WHITE + 1
        while not self.game.hand.count(play.kind, colour):
            colour = colour % WHITE + 1
        play.colour = colour
        play.fill_tray()
        play.console.sound(sounds.TURN)

    def extras(self) -> "list[tuple[str, Callable[[], None]]]":
        play = self.play
        return [("pause.spot", lambda: play.to_ghost(play.kind).next_spot())] if play.placeable[play.kind] else []
