"""The owner's front screen: six cards at most, whatever the console gains."""

from tetrapad import games
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.menus import pictures
from tetrapad_console.screens.menus.faces import FACES
from tetrapad_console.screens.menus.listening import Listening
from tetrapad_console.screens.notices import tell_of_files
from tetrapad_console.store import journey, rivals, unfinished
from tetrapad_console.store.library import tag_in
from tetrapad_console.store.room import LOW
from tetrapad_console.text import say
from tetrapad_console.widgets.cards import Cards
from tetrapad_console.widgets.logo import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


class Home(Listening):
    back_hint = ""

    def __init__(self, console: "Console") -> None:
        layout = console.layout
        super().__init__(console, "", Logo((0, 0, layout.width, 22 if layout.short else 46), console.hardware.board))
        rows = self.list
        self.list = self.cards = self.widgets[1] = Cards((rows.x, rows.y, rows.width, rows.height))

    def rows(self) -> "list[Row]":
        saves = self.console.saves
        solved, total, stars = journey.summary(saves)
        beaten = [rivals.beaten(saves, game_id) for game_id in rivals.GAMES]
        ladder = f"{sum(beaten)}/{len(rivals.GAMES) * len(FACES)}"
        progress = say("home.journey.stars").format(stars) if solved else "home.journey.note"
        cards = [
            (pictures.STAR, Row("home.journey", self.opens("journey"), progress, f"{solved}/{total}")),
            (
                FACES[min(beaten + [len(FACES) - 1])],
                Row("home.rivals", self.opens("rivals"), "home.rivals.note", ladder),
            ),
            (pictures.PUZZLE, Row("home.one", self.opens("games", "home.one", True), "home.one.note")),
            (pictures.FRIENDS, Row("home.several", self.opens("games", "home.several", False), "home.several.note")),
            (pictures.CUP, Row("home.more", self.opens("more"), "home.more.note")),
        ]
        file = unfinished.latest(self.console.profile)
        if file:
            cards.insert(0, (pictures.CONTINUE, Row("home.continue", self.resumes(file), self._about(file))))
        self.cards.pictures = [picture for picture, _ in cards]
        if saves.storage.free() <= LOW:
            cards[0][1].note = cards[-1][1].note = "room.low.home"
            cards[-1][1].value = "!"
        return [row for _, row in cards]

    def _about(self, file: str) -> str:
        record = self.console.saves.read(file)
        if tag_in(record, "Journey"):
            return say("home.journey") + " " + tag_in(record, "Journey")
        if tag_in(record, "Race"):
            return "link.race"
        title = tag_in(record, "Title") or say(games.title_of(tag_in(record, "Game")))
        return BODY.shorten(title, self.layout.width - 20) + " "

    def explain(self) -> None:
        self.note.show(self.list.rows[self.list.selected].note)
        self.hints.show(((icons.PAD, "key.move"), (icons.A, "key.choose")))

    def key(self, event: int) -> None:
        if event in (events.LEFT, events.RIGHT):
            self.list.select(self.cards.beside(events.across(event)))
            self.explain()
            self.sound(sounds.STEP)
        else:
            super().key(event)

    def show(self) -> None:
        super().show()
        tell_of_files(self)
