"""Waits for the other console to accept a game, or to come back to it."""

from tetrapad import games
from tetrapad_console.hal.cable import fresh_name, port_of
from tetrapad_console.link.offer import Offer, prepare
from tetrapad_console.link.wire import ASK, SILENT, WAITING, Wire
from tetrapad_console.screens.dialogs import Question
from tetrapad_console.screens.link.leaving import call_off, play_alone
from tetrapad_console.session import LINK, Session, pack, unpack
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.session import Packed


class Inviting(Question):
    def __init__(self, console: "Console", game: "Packed") -> None:
        self.game = unpack(game)
        self.race = self.game.seats == 1
        self.wired = bool(getattr(console.hardware.board, "LINK", None))
        title = "link.race" if self.race else games.name_of(self.game)
        super().__init__(console, title, "link.inviting" if self.wired else "link.none")
        self.new = prepare(self.game, console.hardware.seed() ^ int.from_bytes(fresh_name(), "big"))
        self._invite()

    def _invite(self) -> None:
        self.wire = Wire(fresh_name())  # under a new name, which has not been turned away
        self.offer = Offer(self.wire, self.game)
        self._explain()

    def rows(self) -> "list[Row]":
        rows = [Row("link.again", self._invite) if self.offer.refused else Row("link.waiting")] if self.wired else []
        if not self.race and self.game.tags["Levels"].split().count(LINK) < self.game.players:
            ask = self.opens("question", "link.alone", "link.alone.words", "link.alone", self._play_alone)
            rows.append(Row("link.alone", ask))
        return rows + [Row("row.cancel", self.leave)]

    def _play_alone(self) -> None:
        play_alone(self.console, self.game)

    def leave(self) -> None:
        self.navigator.home()

    def tick(self, ms: int) -> None:
        if not self.wired:
            return
        port, offer = port_of(self.console.hardware), self.offer
        if self.wire.listen(port, ms):
            offer.review()
            self._explain()
            if self.race and self.game.tags.get("Times") and (self.wire.kind, self.wire.number) == (ASK, offer.number):
                call_off(self.console)  # the other console no longer has it, and only that knew its own times
                return
            if offer.joined:
                if self.new:  # only now does it take the place of an unfinished one
                    self.console.profile.keep_game(Session(self.game))
                self.navigator.start("race" if self.race else "linked", pack(self.game))
            elif offer.has_rival() and offer.number < self.wire.number:  # of two invitations, the higher stands
                self.leave()
                self.navigator.push("invited", self.wire.number, self.wire.sender)
        self.wire.speak(port)

    def _explain(self) -> None:
        wire, offer = self.wire, self.offer
        if not self.wired:
            return
        if offer.refused or wire.trouble not in ("", WAITING, SILENT):
            words = offer.refused or wire.trouble
        else:
            words = "link.both" if offer.has_rival() else "link.asked" if wire.kind == ASK else "link.inviting"
        self.message.show(words)
        self.refresh()
