"""In the tray: choosing which piece to take."""

import tetrapad_console.screens.play.place_piece  # noqa: F401 - loaded now, so that taking a piece is quick
from tetrapad import moves as mv
from tetrapad.pieces import KINDS, WHITE
from tetrapad_console import events, sounds
from tetrapad_console.events import across
from tetrapad_console.gfx import icons, theme
from tetrapad_console.screens.play.mode import MOVE, NEXT_SPOT, PLACE, POINT, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen


class PickPiece(Mode):
    def __init__(self, screen: "TurnScreen", kind: "int | None") -> None:
        super().__init__(screen, kind)
        self.wanted = kind

    def enter(self) -> None:
        screen, game = self.screen, self.game
        self.can_lift = game.solvable or game.endless or any(True for _ in game.lifts())
        self.prompt = game.prompt()
        keys = [(icons.A, "key.take"), (icons.SIDEWAYS, "key.piece")]
        if self.can_lift:
            keys.append((icons.UP, "key.feel" if game.unseen else "key.lift"))
        colour_matters = game.picks_colour and (game.keeps_colours_apart or not game.solvable)
        if colour_matters:
            keys.append((icons.DOWN, "key.colour"))
        keys.append(screen.menu_hint)
        if colour_matters and screen.layout.short and any(screen.placeable):
            self.prompt = "play.colour"  # Lift and Menu fill the line of hints
        screen.hints.show(tuple(keys))
        kinds = [(screen.kind + distance) % KINDS for distance in range(KINDS)]
        self.held = held = [kind for kind in kinds if game.hand.count(kind)]
        usual = ([kind for kind in held if screen.placeable[kind]] or held)[0]
        self.select(usual if self.wanted is None else self.wanted)

    def select(self, kind: int) -> None:
        screen = self.screen
        screen.kind = kind
        screen.tray.select(kind)
        self.move = 0 if self.game.why_not(mv.discard(kind)) else mv.discard(kind)
        if self.move:
            screen.status.show("play.discard", theme.GOLD)
        elif screen.placeable[kind] or not any(screen.placeable):
            screen.status.show(self.prompt)
        else:
            screen.status.show("play.no_spot", theme.BAD)

    def key(self, event: int) -> "Outcome | None":
        screen = self.screen
        if across(event):
            screen.sound(sounds.STEP)
            self.select(self.held[(self.held.index(screen.kind) + across(event)) % len(self.held)])
        elif event in (events.A, events.X, events.PRESS):
            return self._take()
        elif event == events.UP and self.can_lift:
            screen.sound(sounds.STEP)
            return POINT, 0
        elif event == events.DOWN and self.game.picks_colour:
            self._next_colour()
        else:
            return Mode.key(self, event)
        return None

    def _take(self) -> "Outcome | None":
        screen = self.screen
        if screen.placeable[screen.kind]:
            screen.sound(sounds.CHOOSE)
            return PLACE, screen.piece_of(screen.kind)
        if self.move:
            return MOVE, self.move
        screen.refuse("play.no_spot")
        return None

    def _next_colour(self) -> None:
        screen = self.screen
        colour = screen.colour_for(screen.kind) % WHITE + 1
        while not self.game.hand.count(screen.kind, colour):
            colour = colour % WHITE + 1
        screen.colour = colour
        screen.fill_tray()
        screen.sound(sounds.TURN)

    def extras(self) -> "list[tuple[str, Outcome]]":
        screen = self.screen
        return [("pause.spot", (NEXT_SPOT, screen.piece_of(screen.kind)))] if screen.placeable[screen.kind] else []
