"""Moves that place nothing: choosing a pile, and splitting pieces into two groups. The tray shows the pieces."""

from tetrapad import moves as mv
from tetrapad.notation import write_group
from tetrapad.pieces import KINDS, WHITE
from tetrapad_console import events, sounds
from tetrapad_console.events import across, upwards
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.play.mode import MOVE, Mode, clamp
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen

_MOST_LETTERS = 12


class ChoosingPile(Mode):
    def __init__(self, screen: "TurnScreen", move: int) -> None:
        super().__init__(screen, move)
        self.piles = list(self.game.choices())
        self.move = move

    def enter(self) -> None:
        self.screen.hints.show(((icons.A, "key.take"), (icons.PAD, "key.pile"), self.screen.menu_hint))
        self._show()

    def _show(self) -> None:
        screen = self.screen
        for kind, count in enumerate(self.game.pieces_of(self.move)):
            screen.tray.set(kind, count and WHITE, count)
        screen.side.light(mv.number_of(self.move))
        screen.status.show(f"{say(self.game.prompt())} {self.piles.index(self.move) + 1}/{len(self.piles)}")

    def key(self, event: int) -> "Outcome | None":
        by = across(event) - upwards(event)
        if by:
            self.move = self.piles[(self.piles.index(self.move) + by) % len(self.piles)]
            self.screen.sound(sounds.STEP)
            self._show()
        return (MOVE, self.move) if event in (events.A, events.PRESS) else Mode.key(self, event)


class Splitting(Mode):
    """Up puts a piece into the first group, and down puts it back into the second."""

    def __init__(self, screen: "TurnScreen", move: int) -> None:
        super().__init__(screen, move)
        self.move = move
        self.pieces = self.game.pieces_of(move)
        self.group = mv.group_of(move)
        self.kinds = [kind for kind in range(KINDS) if self.pieces[kind]]
        self.kind = self.kinds[0]

    def enter(self) -> None:
        keys = ((icons.UP_DOWN, "key.group"), (icons.A, "key.split"), (icons.SIDEWAYS, "key.piece"))
        self.screen.hints.show(keys + (self.screen.menu_hint,))
        self._show()
        self.screen.status.show(self.game.prompt())

    def _show(self) -> None:
        screen = self.screen
        rest = [self.pieces[kind] - self.group[kind] for kind in range(KINDS)]
        for kind, count in enumerate(self.pieces):
            screen.tray.set(kind, count and (WHITE if self.group[kind] else tiles.DIM), count)
        screen.tray.select(self.kind)
        self.move = mv.split(self.group)
        wrong = self.game.why_not(self.move)
        screen.status.show(
            f"{icons.UP}{_spell(self.group)} {icons.DOWN}{_spell(rest)}", theme.BAD if wrong else theme.GOOD
        )

    def key(self, event: int) -> "Outcome | None":
        if across(event) or upwards(event):
            self.kind = self.kinds[(self.kinds.index(self.kind) + across(event)) % len(self.kinds)]
            self.group[self.kind] = clamp(self.group[self.kind] + upwards(event), self.pieces[self.kind])
            self.screen.sound(sounds.STEP)
            self._show()
        return (MOVE, self.move) if event in (events.A, events.PRESS) else Mode.key(self, event)


def _spell(group: "list[int]") -> str:
    letters = write_group(group)
    return letters if len(letters) < _MOST_LETTERS else letters[: _MOST_LETTERS - 3] + "..."
