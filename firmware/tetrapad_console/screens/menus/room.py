"""How much room the disk has left, and the ways to make more. Each asks first."""

from tetrapad_console.hal.storage import DAMAGED
from tetrapad_console.screens.menu import Menu
from tetrapad_console.store import kiosk_settings, room, scores
from tetrapad_console.store.library import FINISHED, least, number_of
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Note
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_AT_ONCE = 10  # games


class Room(Menu):
    def __init__(self, console: "Console") -> None:
        layout = console.layout
        self.summary = Note((0, layout.title_height, layout.width, 32 if layout.short else 64))
        super().__init__(console, "room.title", self.summary, notes=False)

    def rows(self) -> "list[Row]":
        saves = self.console.saves
        storage = saves.storage
        left = max(storage.free() - room.FULL, 0)
        self.summary.show(say("room.words").format(f"{left} KB" if left < 10_000 else f"{left // 1024} MB"))
        rows = [Row("key.back", self.leave)]
        oldest = least(_AT_ONCE, storage.each(FINISHED))
        if oldest:
            words = say("room.games.words").format(number_of(oldest[0]), number_of(oldest[-1]))
            rows.append(self._row("room.games", oldest, words))
        tables = kiosk_settings.tables_of_events(saves, scores.latest_event(saves) - 1)
        if tables:
            event = min(scores.event_of(name) for name in tables)
            tables = [name for name in tables if scores.event_of(name) == event]
            rows.append(self._row("room.event", tables, say("room.event.words").format(event)))
        damaged = storage.names(DAMAGED)
        if damaged:
            rows.append(self._row("room.damaged", damaged, "room.damaged.words"))
        return rows

    def _row(self, label: str, files: "list[str]", words: str) -> Row:
        def delete() -> None:
            for file in files:
                self.console.saves.storage.remove(file)
            self.list.selected = 0
            self.navigator.pop()

        return Row(label, self.opens("question", "delete.title", words, "review.delete", delete), value=str(len(files)))
