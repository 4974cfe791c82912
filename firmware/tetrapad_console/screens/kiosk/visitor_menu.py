"""The visitor's menu, which takes the place of the home screen in kiosk mode."""

from tetrapad_console import events, starting
from tetrapad_console.screens.menu import step
from tetrapad_console.screens.menus.before_a_game import introduce
from tetrapad_console.screens.menus.listening import Listening
from tetrapad_console.screens.setting_rows import language_row
from tetrapad_console.session import PERSON
from tetrapad_console.store import player
from tetrapad_console.widgets.logo import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.games import Entry
    from tetrapad_console.console import Console

# Left, left, right, right, left, right, and then B held down. A held key is first sent as a press.
OWNER_KEYS = bytes(
    (events.LEFT, events.LEFT, events.RIGHT, events.RIGHT, events.LEFT, events.RIGHT, events.B, events.B | events.HELD)
)
_RIVALS = ("1", "3", PERSON)


class VisitorMenu(Listening):
    back_hint = ""
    greets = True

    def __init__(self, console: "Console", resuming: bool = False, game_id: str = "") -> None:
        """A game that someone gave up is still on offer, but only after a power cut does A go straight to it.

        With a `game_id`, that game starts at once.
        """
        super().__init__(console, "", Logo(console.layout.logo, console.hardware.board))
        self.list.selected = 1 if console.profile.has_game() and not resuming else 0
        self.rival = player.recall(console.profile, "rival", _RIVALS[0])
        self.heard = b""
        self.game_id = game_id

    def show(self) -> None:
        super().show()
        if self.game_id:
            starting.quick_game(self.console, starting.entry_for(self.game_id), self.rival)

    def rows(self) -> "list[Row]":
        console = self.console
        offers = console.profile.offers()
        rows = []
        if console.profile.has_game():
            rows.append(Row("home.continue", self.resumes(console.profile.game_file), "home.continue.note"))
        rows.append(self._game_row(offers[0]))
        if self.door and self.door.company:
            rows.append(Row("link.race.visitor", self.opens("race_set_up"), "link.race.note"))
        rows.append(Row("home.learn", self.opens("lessons"), "home.learn.note"))
        rows.append(language_row(self))
        rows += [self._game_row(entry) for entry in offers[1:]]
        if any(entry.most > 1 for entry in offers):
            rows.append(Row("visitor.rival", None, "note.level." + self.rival, "level." + self.rival, self._next_rival))
        return rows + [Row("home.scores", self.opens("scores", console.profile.event(), False), "visitor.scores.note")]

    def refresh(self) -> None:
        """The race comes and goes by itself, so the cursor keeps to its row."""
        rows = self.list.rows
        label = rows[self.list.selected].label if rows else ""
        super().refresh()
        for index, row in enumerate(self.list.rows):
            if row.label == label:
                self.list.select(index)
                self.explain()

    def _game_row(self, entry: "Entry") -> Row:
        def start() -> None:
            starting.quick_game(self.console, entry, self.rival)

        return Row(
            entry.title, lambda: introduce(self, (entry.id, entry.title, entry.load()), start, True), entry.summary
        )

    def _next_rival(self, by: int) -> None:
        self.rival = step(_RIVALS, self.rival, by)
        player.remember(self.console.profile, "rival", self.rival)

    def key(self, event: int) -> None:
        if event & events.REPEAT and not self.heard:
            return  # the key that ended the attract loop is still down
        self.heard = (self.heard + bytes((event,)))[-len(OWNER_KEYS) :]
        if self.heard == OWNER_KEYS:
            self.navigator.push("owner_menu")
        else:
            super().key(event)
