"""What the console has kept: finished games, and the gallery of pictures."""

from tetrapad import games
from tetrapad_console import saves
from tetrapad_console.gfx import icons
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens import starting
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.screens.play.mode import across, upwards
from tetrapad_console.screens.review import Review
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.console import Console


def open_finished(console: "Console") -> None:
    names = console.hardware.storage.names(saves.FINISHED)
    console.open(FinishedGames(console, names) if names else Question(console, "home.finished", "finished.none"))


class FinishedGames(Menu):
    def __init__(self, console: "Console", names: "list[str]") -> None:
        super().__init__(console, "home.finished", notes=False)
        self.names = sorted(names, reverse=True)

    def rows(self) -> "list[Row]":
        open_selected = self._open
        titles = [BODY.shorten(say(games.title_of(saves.game_id_of(name))), 160) for name in self.names]
        return [Row(title, open_selected, value=str(saves.number_of(name))) for title, name in zip(titles, self.names)]

    def _open(self) -> None:
        name = self.names[self.list.selected]
        game = starting.load(self.console, name)
        if game:
            self.console.open(Review(self.console, game, len(game.moves), name))


def open_gallery(console: "Console") -> None:
    names = console.hardware.storage.names(saves.PICTURE)
    if not names:
        console.open(Question(console, "home.gallery", "gallery.none"))
        return
    game = starting.load(console, names[-1])
    if game:
        console.open(Gallery(console, game, names))


class Gallery(Review):
    """Left and right go from picture to picture."""

    def __init__(self, console: "Console", game: "Game", names: "list[str]") -> None:
        self.index = len(names) - 1
        self.names = names
        super().__init__(console, game, len(game.moves), names[-1])

    def caption(self) -> str:
        return say("gallery.picture").format(self.index + 1, len(self.names))

    def keys(self) -> "tuple[tuple[str, str], ...]":
        return ((icons.SIDEWAYS, "key.picture"), (icons.A, "key.more"), (icons.B, "key.back"))

    def steer(self, event: int) -> None:
        """The next picture goes on this screen, since there may be no memory for a second."""
        self.index = (self.index + across(event) - upwards(event)) % len(self.names)
        game = starting.load(self.console, self.names[self.index])
        if game and game.id == self.game.id:
            self.game = self.session.game = game
            self.record, self.name = game.moves[:], self.names[self.index]
            self.next_turn()
