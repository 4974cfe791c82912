"""The visitor's menu, which takes the place of the home screen in kiosk mode."""

from tetrapad_console import events
from tetrapad_console.screens import fair
from tetrapad_console.screens.fair import stand, visiting
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.screens.setting_rows import language_row
from tetrapad_console.session import PERSON
from tetrapad_console.widgets.logo import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.games import Entry
    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen

# Left, left, right, right, left, right, and then B held down. A held key is first sent as a press.
OWNER_KEYS = bytes(
    (events.LEFT, events.LEFT, events.RIGHT, events.RIGHT, events.LEFT, events.RIGHT, events.B, events.B | events.HELD)
)
_RIVALS = ("1", "3", PERSON)


def front_screen(console: "Console", booting: bool) -> "Screen":
    if booting:
        visiting.recall_language(console)
    if booting and not visiting.has_game(console):
        from tetrapad_console.screens.fair.attract import page

        return page(console, 0)
    return VisitorMenu(console, resuming=booting)


class VisitorMenu(Menu):
    back_hint = ""

    def __init__(self, console: "Console", resuming: bool = False) -> None:
        """A game that someone gave up is still on offer, but only after a power cut does A go straight to it."""
        super().__init__(console, "", Logo(console.layout.logo, console.hardware.board))
        self.offers = stand.offers(console)
        self.list.selected = 1 if visiting.has_game(console) and not resuming else 0
        self.rival = _RIVALS[0]
        self.heard = b""

    def rows(self) -> "list[Row]":
        console = self.console
        rows = []
        if visiting.has_game(console):
            rows.append(Row("home.continue", lambda: visiting.resume(console), "home.continue.note"))
        first = self.offers[0]
        rows.append(Row(first.title, lambda: visiting.start(console, first, self.rival), first.summary))
        rows.append(Row("home.learn", lambda: fair.open_tutorials(console), "home.learn.note"))
        rows.append(language_row(console))
        rows += [self._game_row(entry) for entry in self.offers[1:]]
        if any(entry.most > 1 for entry in self.offers):
            rows.append(Row("visitor.rival", None, "note.level." + self.rival, "level." + self.rival, self._next_rival))
        return rows + [Row("home.scores", lambda: fair.open_scores(console), "visitor.scores.note")]

    def _game_row(self, entry: "Entry") -> Row:
        def explain() -> None:
            from tetrapad_console.screens.how_to_play import HowToPlay

            console = self.console
            console.open(HowToPlay(console, entry.title, entry.load(), lambda: visiting.start(console, entry, rival)))

        rival = self.rival
        return Row(entry.title, explain, entry.summary)

    def _next_rival(self, by: int) -> None:
        self.rival = step(_RIVALS, self.rival, by)

    def key(self, event: int) -> None:
        if event & events.REPEAT and not self.heard:
            return  # the key that ended the attract loop is still down
        self.heard = (self.heard + bytes((event,)))[-len(OWNER_KEYS) :]
        if self.heard == OWNER_KEYS:
            fair.open_owner(self.console)
        else:
            super().key(event)
