"""Answers the cable for a front screen."""

from tetrapad_console.hal.cable import fresh_name, port_of
from tetrapad_console.link.wire import CALL, HERE, INVITE, OTHER_VERSION, Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.menus.listening import Listening


class Door:
    def __init__(self, screen: "Listening") -> None:
        self.screen = screen
        self.wire = Wire(fresh_name())
        self.company = False  # the other console is a kiosk with a visitor
        self._review()

    def tick(self, ms: int) -> None:
        port = port_of(self.screen.console.hardware)
        if self.wire.listen(port, ms):
            self._review()
        self.wire.speak(port)

    def _review(self) -> None:
        screen, wire = self.screen, self.wire
        sender, reason = getattr(screen.console, "turned_away", (b"", 0))
        if wire.kind not in (INVITE, CALL):
            wire.say(HERE if screen.greets or wire.trouble == OTHER_VERSION else 0)
        elif wire.sender == sender:
            wire.refuse(wire.number, reason)
        else:
            screen.navigator.push("invited", wire.number, wire.sender)
        if screen.greets and self.company != (wire.kind == HERE):
            self.company = not self.company
            screen.refresh()
        if wire.trouble == OTHER_VERSION:
            screen.note.show(OTHER_VERSION)
