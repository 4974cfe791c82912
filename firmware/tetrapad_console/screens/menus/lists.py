"""The lists behind the home screen's cards."""

from tetrapad import __version__, games
from tetrapad_console.screens.menu import Menu
from tetrapad_console.store.library import PICTURE
from tetrapad_console.store.room import LOW
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console


class Games(Menu):
    """The games for one, or else those for several."""

    def __init__(self, console: "Console", title: str, alone: bool) -> None:
        super().__init__(console, title)
        self.alone = alone

    def rows(self) -> "list[Row]":
        rows = []
        for entry in games.catalogue():
            if (entry.most == 1) == self.alone:
                players = str(entry.fewest) + f"-{entry.most}" * (entry.most > entry.fewest)
                rows.append(
                    Row(entry.title, self.opens("set_up", entry.id), entry.summary, "" if self.alone else players)
                )
        if not self.alone and getattr(self.console.hardware.board, "LINK", None):
            rows.insert(2, Row("link.race", self.opens("race_set_up"), "link.race.note", "2"))
        return rows


class More(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.more")

    def rows(self) -> "list[Row]":
        rows = [_row("room.low", self.opens("room"))] if self.console.saves.storage.free() <= LOW else []
        return rows + [
            _row("home.learn", self.opens("lessons")),
            _row("home.scores", self.opens("scores", self.console.profile.event(), True)),
            _row("home.finished", self.opens("finished")),
            _row("home.gallery", self._show_gallery),
            _row("home.own", self.opens("own_games")),
            _row("home.club", self.opens("club")),
            _row("home.settings", self.opens("settings")),
            _row("home.about", self.opens("question", "tetrapad " + __version__, "about.words")),
        ]

    def _show_gallery(self) -> None:
        latest = max(self.console.saves.storage.each(PICTURE), default="")
        if latest:
            self.navigator.push("opening", latest, "gallery")
        else:
            self.tell("home.gallery", "gallery.none")


def _row(label: str, action: "Callable[[], None]") -> Row:
    return Row(label, action, label + ".note")
