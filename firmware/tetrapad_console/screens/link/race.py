"""One round of a race. The scoreboard covers it before and after."""

from tetrapad_console import sounds
from tetrapad_console.hal.cable import fresh_name
from tetrapad_console.link.race import Race
from tetrapad_console.link.wire import Wire
from tetrapad_console.screens.link.board import OnCable
from tetrapad_console.screens.link.leaving import call_off
from tetrapad_console.screens.play import mode as to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console
    from tetrapad_console.session import Packed

GONE_MS = 20_000  # after so long, a kiosk takes it that the other visitor has walked off


class Racing(OnCable):
    def __init__(self, console: "Console", game: "Packed") -> None:
        super().__init__(console, game)
        self.talk = Race(Wire(fresh_name()), self.session, self._save_round)
        self.game.panels = self._panels  # type: ignore[method-assign]
        self.begun = False
        self.theirs = self.alone_ms = 0

    def _panels(self) -> "list[tuple[Any, ...]]":
        talk = self.talk
        ours, theirs = f"{talk.down()}/{talk.pieces}", f"{talk.theirs}/{talk.pieces}"
        return [("clock",), ("number", "finished.you", ours), ("number", "link", theirs)]

    def _save_round(self) -> None:
        if self.talk.over():
            from tetrapad_console.store.ending import end_game

            self.warned = not end_game(self.console.profile, self.session)
        else:
            self.warned = not self.console.profile.keep_game(self.session)

    def show(self) -> None:
        if not self.begun or self.talk.stopped():
            self.navigator.push("scoreboard", self)
        else:
            super().show()

    def moved(self) -> str:
        warned = self.warned
        self.timing = not self.game.over
        self.talk.moved()
        self.listen(0)
        return "play.not_saved" if self.warned and not warned else ""

    def leave(self, row: int) -> None:
        if self.talk.stopped():
            self.navigator.push("scoreboard", self)
        else:
            self.sound(sounds.BACK)
            self.navigator.push("link_pause", self, row)

    def listen(self, ms: int) -> None:
        talk, profile = self.talk, self.console.profile
        OnCable.listen(self, ms)
        self.alone_ms = min(self.alone_ms + ms, GONE_MS) if talk.trouble and not talk.over() else 0
        if not profile.trusted and self.alone_ms and (self.alone_ms == GONE_MS or talk.refused):
            call_off(self.console)

    def tick(self, ms: int) -> None:
        self.listen(ms)
        if self.navigator.changed:
            return
        if self.talk.stopped() and not self.game.over and self.state != to.MOVE:
            self.leave(0)
            return
        if self.theirs != self.talk.theirs:
            self.theirs = self.talk.theirs
            self.side.refresh()
        OnCable.tick(self, ms)
        self.show_trouble()
