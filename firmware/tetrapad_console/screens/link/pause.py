"""The pause menu of a linked game or a race. It has no undo and no hints, and it keeps the link alive."""

from tetrapad_console.link.wire import ALONE, LEFT
from tetrapad_console.screens.link.leaving import play_alone, quit_race, say_no
from tetrapad_console.screens.play.pause import Pause
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.screens.link.board import OnCable


class LinkPause(Pause):
    play: "OnCable"

    def rows(self) -> "list[Row]":
        helps = [say("pause." + name) for name in ("undo", "take_back", "hint", "check", "watch")]
        rows = [row for row in super().rows() if row.label not in helps]
        self.quit: Any = rows[-1].action
        rows[-1].action = self._quit_both
        if self.play.game.seats > 1:
            ask = self.opens("question", "link.alone", "link.alone.words", "link.alone", self._play_alone)
            rows.insert(1 if self.play.talk.trouble else -1, Row("link.alone", ask, "link.alone.note"))
        return rows

    def tick(self, ms: int) -> None:
        self.play.listen(ms)
        super().tick(ms)
        if self.play.game.seats == 1 and self.play.talk.stopped() and not self.navigator.changed:
            self.leave()  # the other has won the round

    def _say_no(self, reason: int) -> None:
        say_no(self.console, self.play.talk.wire, self.play.talk.number, reason)

    def _quit_both(self) -> None:
        if self.play.game.seats == 1:
            quit_race(self.console, self.play.talk)
        else:
            self._say_no(LEFT)
            self.quit()

    def _play_alone(self) -> None:
        self._say_no(ALONE)
        play_alone(self.console, self.play.game)
