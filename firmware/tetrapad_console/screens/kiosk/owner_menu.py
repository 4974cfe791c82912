"""The owner's menu: kiosk mode itself, the games on offer, and the event's scores."""

from tetrapad_console.hal.storage import DAMAGED
from tetrapad_console.profiles import Visitor
from tetrapad_console.screens.menu import Menu
from tetrapad_console.screens.notices import tell_of_files
from tetrapad_console.store import kiosk_settings, player, room, scores
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad.games import Entry
    from tetrapad_console.console import Console


class OwnerMenu(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "row.kiosk")

    def rows(self) -> "list[Row]":
        console = self.console
        self.event = scores.latest_event(console.saves)
        rows = [
            Row("owner.games", self.opens("offers"), "owner.games.note"),
            Row("home.scores", self.opens("scores", self.event, True), "owner.scores.note"),
            self._asking("owner.event", self._new_event, say("owner.event.note").format(self.event)),
            self._asking("owner.erase", self._erase, "owner.erase.note"),
        ]
        rows += [self._damaged_row(name[len(DAMAGED) :]) for name in console.saves.storage.names(DAMAGED)]
        if console.saves.storage.free() <= room.LOW:
            rows.append(Row("room.low", self.opens("room"), "room.low.note"))
        if console.profile.trusted:
            return [self._asking("owner.start", lambda: self._switch(True), "owner.start.note")] + rows
        settings = Row("home.settings", self.opens("settings"), "home.settings.note")
        return rows + [settings, self._asking("owner.stop", lambda: self._switch(False), "owner.stop.note")]

    def show(self) -> None:
        """Visitors are not told of a damaged file, so the news waits here."""
        super().show()
        tell_of_files(self)

    def _damaged_row(self, name: str) -> Row:
        """That news does not outlast the power, but the file does."""
        return Row("damaged.title", lambda: self.tell("damaged.title", say("damaged.words").format(name)), name)

    def _asking(self, key: str, action: "Callable[[], None]", note: str) -> Row:
        return Row(key, self.opens("question", key, key + ".words", key, action), note)

    def _switch(self, kiosk: bool) -> None:
        console = self.console
        saved = console.set_kiosk(kiosk)
        player.forget(Visitor(console))
        console.use_own_settings()
        self.navigator.home()
        self.tell_unless(saved)

    def _new_event(self) -> None:
        if self.tell_unless(kiosk_settings.new_event(self.console.saves)):
            self.navigator.pop()

    def _erase(self) -> None:
        saves = self.console.saves
        for name in kiosk_settings.tables_of_events(saves, self.event):
            if scores.read(saves, name):  # and not a later version's
                saves.storage.remove(name)
        self.navigator.pop()


class Offers(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "owner.games")

    def rows(self) -> "list[Row]":
        offered = [entry.id for entry in kiosk_settings.offers(self.console.saves)]
        return [self._row(entry, offered) for entry in kiosk_settings.candidates()]

    def _row(self, entry: "Entry", offered: "list[str]") -> Row:
        others = [game_id for game_id in offered if game_id != entry.id]

        def change(by: int) -> None:
            if others:
                chosen = others if entry.id in offered else others + [entry.id]
                self.tell_unless(kiosk_settings.change(self.console.saves, "games", chosen))

        note = entry.summary if others else "owner.games.last"
        return Row(entry.title, note=note, value="yes" if entry.id in offered else "no", change=change)
