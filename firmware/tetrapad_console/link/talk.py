"""What a game and a race have in common, once both consoles hold it."""

from tetrapad_console.link.wire import ASK, CALL, PLAY, WAITING, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.link.wire import Wire
    from tetrapad_console.session import Session


class Talk:
    """It tells the other console only what has been saved, so a restart never takes back what was said."""

    def __init__(self, wire: "Wire", session: "Session") -> None:
        self.wire = wire
        self.session = session
        self.game = session.game
        self.number = int(self.game.tags["Link"])
        self.fault = 0  # why this console will not go on
        self.refused = ""  # why the other will not
        self.trouble = WAITING  # the phrase for whatever is wrong, or ""
        self.lacking = False  # the other console has lost its copy, and asks for the record

    def hear(self) -> None:
        """The wire holds a PLAY frame for this game."""
        raise NotImplementedError

    def tell(self, kind: int) -> None:
        raise NotImplementedError

    def settled(self) -> bool:
        """Whether it is over, and the other console is known to have all that it needs."""
        raise NotImplementedError

    def tick(self, port: "Any", ms: int) -> None:
        if self.wire.listen(port, ms):
            self.review()
        self.wire.speak(port)

    def review(self) -> None:
        wire = self.wire
        ours = wire.kind and wire.number == self.number
        if ours:
            self.refused = wire.refusal()
            self.lacking = wire.kind == ASK
            if wire.kind in (CALL, PLAY) and not self.fault:
                self.hear()
        if self.fault:
            wire.refuse(self.number, self.fault)
            self.trouble = phrase(self.fault)
        elif self.settled():
            self.tell(PLAY)
            self.trouble = ""
        else:
            self.tell(PLAY if self.refused else CALL)
            self.trouble = self.refused or wire.trouble or ("" if ours else "link.elsewhere")
