"""After a game: who won, and the scores."""

from tetrapad import games
from tetrapad_console import scores
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY, LARGE
from tetrapad_console.gfx.tiles import TileSet
from tetrapad_console.screens import starting
from tetrapad_console.screens.menu import Menu
from tetrapad_console.screens.verdict import verdict
from tetrapad_console.session import club_names
from tetrapad_console.text import clock, say
from tetrapad_console.widgets.rows import Row
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect
    from tetrapad_console.session import Session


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

    def draw(self, canvas: "Canvas") -> None:
        canvas.centred(self.time, self.width // 2, self.height // 2 - 18, theme.GOLD, LARGE)
        canvas.centred(self.words, self.width // 2, self.height // 2 + 5, theme.MUTED)


class Result(Menu):
    back_hint = "key.board"

    def __init__(self, console: "Console", session: "Session") -> None:
        layout = console.layout
        rect = (0, layout.title_height, layout.width, 47 if layout.short else 104)
        outcome = Standings(rect, session) if session.game.seats > 1 else Time(rect, session)
        super().__init__(console, verdict(session), outcome, notes=False)
        self.session = session
        self.table_name, self.table = scores.table_of(console, session)
        self.place = scores.place_of(self.table, session)

    def rows(self) -> "list[Row]":
        rows = []
        signed = self.place >= 0 and self.table["best"][self.place][scores.INITIALS]
        if self.place >= 0 and not signed:
            notice = say("result.place").format(self.place + 1) if self.place else "result.best"
            rows.append(Row("result.sign", self._sign, value=notice))
        return rows + (self._visitor_rows() if self.console.kiosk else self._owner_rows())

    def _visitor_rows(self) -> "list[Row]":
        rows = [Row("result.again", lambda: self._visit(0))]
        if self._difficulty(1) != self._difficulty(0):
            rows.append(Row("result.harder", lambda: self._visit(1)))
        return rows + [Row("result.home", self.console.go)]

    def _difficulty(self, harder: int) -> "dict[str, str]":
        """The setting that is so many steps above this game's, or the top one. Empty if the game has none."""
        game = self.session.game
        values, now = dict(game.options).get("Difficulty", ()), game.tags.get("Difficulty")
        return {"Difficulty": values[min(values.index(now) + harder, len(values) - 1)]} if now in values else {}

    def _visit(self, harder: int) -> None:
        from tetrapad_console.screens.fair import visiting

        entry = games.entry_of(self.session.game)
        if entry:
            visiting.start(self.console, entry, self.session.levels[-1], self._difficulty(harder))

    def modules(self) -> "tuple[str, ...]":
        return super().modules() + (self.session.game.__module__,)

    def _close_board(self) -> None:
        """The finished board makes room in memory for another screen."""
        self.back_hint = "key.back"
        self.console.go(self)

    def _sign(self) -> None:
        self._close_board()
        from tetrapad_console.screens.scoring.signing import sign

        sign(self.console, self.table_name, self.table, self.place)

    def _show_club(self) -> None:
        from tetrapad_console.screens.club.evening import Evening

        self.console.go(Evening(self.console))

    def _owner_rows(self) -> "list[Row]":
        in_club = club_names(self.session.game)
        rows = [Row("home.club", self._show_club) if in_club else Row("result.again", self._again)]
        if self.session.game.seats > 1 and self.session.people():
            rows.append(Row("result.coach", self._coach))
        return rows + [Row("result.review", self._review), Row("result.home", self.console.go)]

    def _again(self) -> None:
        from tetrapad_console.screens.set_up import SetUp

        entry = games.entry_of(self.session.game)
        if entry:
            set_up = SetUp(self.console, entry)
            self.console.go(set_up)
            set_up.start()

    def _coach(self) -> None:
        self._close_board()
        from tetrapad_console.screens.coach import Coach

        self.console.open(Coach(self.console, self.session))

    def _review(self) -> None:
        starting.review(self.console, self.session.game, 0)
