"""After a game: who won, and the scores."""

from tetrapad.errors import RuleError
from tetrapad_console import starting
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.gfx.tiles import TileSet
from tetrapad_console.screens.menu import Menu
from tetrapad_console.screens.play.verdict import verdict
from tetrapad_console.session import Session, club_names, pack, unpack
from tetrapad_console.store import room, scores
from tetrapad_console.text import clock, say
from tetrapad_console.widgets.leaderboard import value_text
from tetrapad_console.widgets.rows import Row
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.session import Packed


class Standings(Widget):
    """A column for each seat, with a crown on those that won."""

    def __init__(self, rect: "Rect", session: "Session") -> None:
        super().__init__(rect)
        self.session = session
        self.roomy = self.height > 60
        self.tiles = TileSet(24 if self.roomy else 15)
        self.scores = [str(score) for score in session.game.scores()]
        self.crowned = session.game.best_seats()

    def draw(self, canvas: "Canvas") -> None:
        game, size = self.session.game, self.tiles.size
        step = min(self.width // game.seats, 64)
        for seat in range(game.seats):
            middle = (self.width - step * game.seats) // 2 + step * seat + step // 2
            ink = theme.GOLD if seat in self.crowned else theme.TEXT
            y = 12 if self.roomy else 2
            if seat in self.crowned:
                canvas.centred(icons.CROWN, middle, y, theme.GOLD)
            icon = icons.PERSON if self.session.is_person(seat) else icons.ROBOT
            who = f"{icon} {self.session.number_of(game.player_of(seat))}"
            if self.roomy:
                self.tiles.cell(canvas, seat + 1, middle - size // 2, y + 13)
                canvas.centred(self.scores[seat], middle, y + 44, ink, LARGE)
                canvas.centred(who, middle, y + 67, theme.MUTED)
            else:
                self.tiles.cell(canvas, seat + 1, middle - size - 2, y + 11)
                canvas.text(who, middle, y + 14, theme.MUTED)
                canvas.centred(self.scores[seat], middle, y + 30, ink, BODY)


class Time(Widget):
    def __init__(self, rect: "Rect", session: "Session") -> None:
        super().__init__(rect)
        self.time = clock(session.elapsed // 1000)
        self.words = say("result.moves").format(len(session.game.moves))
        if session.game.tags.get("Helped") == "yes":
            self.words += say("result.helped")
        elif session.unranked():
            self.words = say("unranked." + session.unranked())

    def draw(self, canvas: "Canvas") -> None:
        canvas.centred(self.time, self.width // 2, self.height // 2 - 18, theme.GOLD, LARGE)
        canvas.centred(self.words, self.width // 2, self.height // 2 + 5, theme.MUTED)


class Result(Menu):
    back_hint = "key.board"

    def __init__(self, console: "Console", game: "Packed") -> None:
        self.game = unpack(game)
        self.session = session = Session(self.game)
        layout = console.layout
        rect = (0, layout.title_height, layout.width, 47 if layout.short else 104)
        outcome = Standings(rect, session) if self.game.seats > 1 else Time(rect, session)
        super().__init__(console, verdict(session), outcome, notes=False)
        self.table_name, self.table = scores.table_of(console.saves, console.profile.event(), session)
        self.place = scores.place_of(self.table, session)
        self.low = console.profile.trusted and console.saves.storage.free() <= room.LOW

    def rows(self) -> "list[Row]":
        rows = []
        if self.place >= 0 and not self.table["best"][self.place][scores.INITIALS]:
            notice = say("result.place").format(self.place + 1) if self.place else "result.best"
            rows.append(Row("result.sign", self._ask_initials, value=notice))
        if self.low:
            rows.append(Row("room.low", lambda: self.navigator.start("room")))
        return rows + self.onward_rows() + [Row("result.home", self.navigator.home)]

    def onward_rows(self) -> "list[Row]":
        if club_names(self.game):
            rows = [Row("home.club", lambda: self.navigator.start("club"))]
        else:
            rows = [Row("result.again", self._again)]
        if self.game.seats > 1 and self.session.people():
            rows.append(Row("result.coach", self.opens("coach", pack(self.game))))
        return rows + [Row("result.review", self.opens("review", pack(self.game), 0))]

    def leave(self) -> None:
        self.navigator.push("review", pack(self.game), len(self.game.moves))

    def _again(self) -> None:
        try:
            starting.entry_for(self.game.id, self.game.tags.values)
        except RuleError as error:  # its file has been removed or broken
            self.tell("unreadable.title", str(error)[:110])
        else:
            tags = dict(self.game.tags.values)
            tags.update({name: self.game.option(name) for name, _ in self.game.options})
            starting.play_again(self.console, self.game.id, tags)

    def _ask_initials(self) -> None:
        words = say("sign.words").format(self.place + 1, value_text(self.table, self.place))
        self.navigator.push("initials", "sign.title", words, self._sign)

    def _sign(self, initials: str) -> None:
        self.table["best"][self.place][scores.INITIALS] = initials
        if self.tell_unless(self.console.saves.write_json(self.table_name, self.table)):
            self.navigator.push("best", self.table_name, self.table, self.place)
