"""A front screen, which hears invitations from another console. The protocol is loaded only once a byte has come."""

from tetrapad_console.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Listening(Menu):
    door: "Any" = None
    greets = False  # it tells the other console that someone is here

    def show(self) -> None:
        self.door = None
        super().show()

    def tick(self, ms: int) -> None:
        Menu.tick(self, ms)
        hardware = self.console.hardware
        if self.door:
            self.door.tick(ms)
        elif hardware.port:
            if self.greets or hardware.port.any():
                self.door = self.navigator.load("link.door", "Door")(self)
        elif getattr(hardware.board, "LINK", None):
            from tetrapad_console.hal.cable import port_of

            port_of(hardware)
