"""Who is at the console: its owner, or a kiosk's visitor. Screens ask the profile, and never which one it is."""

from tetrapad import games
from tetrapad_console import text
from tetrapad_console.store.saves import CURRENT, VISITOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.session import Session

ALONE_MS = 60_000  # with no key for this long, `left_alone` is called at each tick
DARK_MS = 600_000
LANGUAGE = "Language"  # a tag of the visitor's game, so that a power cut does not lose what they chose
_DIM_MS = 90_000
_DIMMED = 25


class Owner:
    name = "owner"
    front = "home"  # the route that closing every screen leads to
    result = "result"  # ...and the one after a game
    usual_file = CURRENT
    trusted = True  # may change the saved settings, and delete scores
    practised = True  # has a quick hand, so on a board a held key soon repeats
    language_label = "row.language"

    def __init__(self, console: "Console") -> None:
        self.console = console

    @property
    def game_file(self) -> str:
        """Where the latest unfinished game is."""
        return self.console.saves.ours(self.usual_file)

    def has_game(self) -> bool:
        return self.console.saves.storage.has(self.game_file)

    def keep_game(self, session: "Session", running: bool = False) -> bool:
        """Save the game in progress. `running` says that its board is on show."""
        return self.console.saves.write_record(self.game_file, session, running)

    def event(self) -> int:
        """Which set of score tables a game counts in. The owner's is 0."""
        return 0

    def offers(self) -> "list[games.Entry]":
        return games.catalogue()

    def begin(self, entry: "games.Entry") -> None:
        """After a lesson, go towards a game of it: back to the screen that offered the lesson, or to the set-up."""
        from tetrapad_console.store.player import recall

        self.console.navigator.start(*recall(self, "after_lesson", {}).get(entry.id, ("set_up", entry.id)))

    def left_alone(self) -> None:
        """Dim, and then sleep. A board stays lit while its clock runs, and is paused when it would have gone dark."""
        screen, idle_ms = self.console.screen, self.console.idle_ms
        if screen.timing and idle_ms >= DARK_MS:
            screen.leave(0)  # type: ignore[attr-defined]
        elif screen.timing or self.console.busy:
            self.console.light()
        else:
            self.console.light(100 if idle_ms < _DIM_MS else _DIMMED if idle_ms < DARK_MS else 0)


class Visitor(Owner):
    """Their game takes the place of none of the owner's, finished or not, and their settings last for the visit."""

    name = "visitor"
    front = "visitor_menu"
    result = "visitor_result"
    usual_file = VISITOR
    trusted = False
    practised = False
    language_label = "visitor.language"  # in every language, since a visitor may not read the one on show

    def keep_game(self, session: "Session", running: bool = False) -> bool:
        session.game.tags[LANGUAGE] = text.current.code
        return super().keep_game(session, running)

    def event(self) -> int:
        from tetrapad_console.store.scores import latest_event

        return latest_event(self.console.saves)

    def offers(self) -> "list[games.Entry]":
        from tetrapad_console.store.kiosk_settings import offers

        return offers(self.console.saves)

    def begin(self, entry: "games.Entry") -> None:
        self.console.navigator.start(self.front, False, entry.id)

    def left_alone(self) -> None:
        route = self.console.screen.route
        if route != "still_there" and not route.startswith("attract_"):
            self.console.navigator.push("still_there")
