"""The owner's menu: kiosk mode itself, the games on offer, and the event's scores."""

from tetrapad_console import scores
from tetrapad_console.saves import Saves
from tetrapad_console.screens.fair import stand, visiting
from tetrapad_console.screens.fair.keeping import tell_unless, write_or_tell
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad.games import Entry
    from tetrapad_console.console import Console

KEPT_EVENTS = 3  # this one included, so that `tetrapad pull` can still fetch yesterday's


class Owner(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "row.kiosk")

    def rows(self) -> "list[Row]":
        console = self.console
        self.event = scores.latest_event(console)
        rows = [
            Row("owner.games", lambda: console.open(Offers(console)), "owner.games.note"),
            Row("home.scores", self._show_scores, "owner.scores.note"),
            self._asking("owner.event", self._new_event, say("owner.event.note").format(self.event)),
            self._asking("owner.erase", self._erase, "owner.erase.note"),
        ]
        rows += [self._damaged_row(name) for name in console.hardware.storage.put_aside()]
        if not console.kiosk:
            return [self._asking("owner.start", self._switch, "owner.start.note")] + rows
        settings = Row("home.settings", self._show_settings, "home.settings.note")
        return rows + [settings, self._asking("owner.stop", self._switch, "owner.stop.note")]

    def tick(self, ms: int) -> None:
        """Visitors are not told of a damaged file, so the news waits here."""
        damaged = self.console.hardware.storage.damaged
        if damaged:
            self._tell_damaged(damaged.pop())

    def _damaged_row(self, name: str) -> Row:
        """That news does not outlast the power, but the file does."""
        return Row("damaged.title", lambda: self._tell_damaged(name), name)

    def _tell_damaged(self, name: str) -> None:
        self.console.open(Question(self.console, "damaged.title", say("damaged.words").format(name)))

    def _asking(self, key: str, action: "Callable[[], None]", note: str) -> Row:
        console = self.console
        return Row(key, lambda: console.open(Question(console, key, key + ".words", key, action)), note)

    def _switch(self) -> None:
        console = self.console
        wanted = not console.kiosk
        console.set_kiosk(wanted)
        console.saves = Saves(console.hardware.storage)  # in place of a visitor's
        visiting.reset(console)
        console.go()
        tell_unless(console, console.kiosk == wanted)

    def _show_scores(self) -> None:
        from tetrapad_console.screens.scoring.tables import open_tables

        open_tables(self.console, self.event, may_delete=True)

    def _show_settings(self) -> None:
        from tetrapad_console.screens.settings import Settings

        self.console.open(Settings(self.console))

    def _new_event(self) -> None:
        """One write starts the event. Clearing out old ones comes after, and can be cut short with no harm."""
        chosen = stand.load(self.console)
        chosen["event"] = self.event + 1
        if write_or_tell(self.console, scores.KIOSK, chosen):
            self._remove_events(up_to=self.event + 1 - KEPT_EVENTS)

    def _erase(self) -> None:
        self._remove_events(up_to=self.event)

    def _remove_events(self, up_to: int) -> None:
        storage = self.console.hardware.storage
        for name in storage.names(scores.PREFIX):
            if scores.OWN < scores.event_of(name) <= up_to:
                storage.remove(name)
        self.console.back()


class Offers(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "owner.games")

    def rows(self) -> "list[Row]":
        offered = [entry.id for entry in stand.offers(self.console)]
        return [self._row(entry, offered) for entry in stand.candidates()]

    def _row(self, entry: "Entry", offered: "list[str]") -> Row:
        others = [game_id for game_id in offered if game_id != entry.id]

        def change(by: int) -> None:
            if others:
                chosen = stand.load(self.console)
                chosen["games"] = others if entry.id in offered else others + [entry.id]
                write_or_tell(self.console, scores.KIOSK, chosen)

        note = entry.summary if others else "owner.games.last"
        return Row(entry.title, note=note, value="yes" if entry.id in offered else "no", change=change)
