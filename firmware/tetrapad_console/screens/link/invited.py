"""An invitation from the other console: to a new game, or back to one that both hold."""

from tetrapad import games, records
from tetrapad.errors import RuleError
from tetrapad_console import sounds, starting
from tetrapad_console.gfx.font import BODY
from tetrapad_console.hal.cable import fresh_name, port_of
from tetrapad_console.link.offer import Fetch
from tetrapad_console.link.wire import (
    ALONE,
    DECLINED,
    NO,
    NO_FILE,
    SILENCE_MS,
    UNREADABLE,
    WAITING,
    Wire,
    phrase,
)
from tetrapad_console.screens.dialogs import Question
from tetrapad_console.screens.link.leaving import say_no
from tetrapad_console.session import LINK, Session, pack
from tetrapad_console.store import library, unfinished
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.console import Console

_FINISHED_SEARCHED = 5  # the other console may lack the last move of one of the latest games


class Invited(Question):
    back_hint = "link.decline"

    def __init__(self, console: "Console", number: int, sender: bytes) -> None:
        super().__init__(console, "link.invitation", "link.fetching")
        self.number = number
        self.wire = Wire(fresh_name())
        self.wire.sender = sender
        self.game: Game | None = None
        self.file = self._own_copy()
        self.fetch = None if self.file else Fetch(self.wire, number)
        self.stalled = 0  # milliseconds since more of the record came
        self.accepted = False  # before it had all come
        console.turned_away = (
            sender,
            UNREADABLE,
        )  # until it has been read, so that a fault does not come again and again
        console.idle_ms = 0
        console.light()
        self.sound(sounds.LIFT)

    def _own_copy(self) -> str:
        """This console's own record of the game."""
        saves, profile = self.console.saves, self.console.profile
        files = [profile.game_file]
        if profile.trusted:
            latest = ((-library.number_of(name), name) for name in saves.storage.each(library.FINISHED))
            files += saves.storage.names(library.UNFINISHED)
            files += [name for _, name in library.least(_FINISHED_SEARCHED, latest)]
        for file in files:
            if library.tag_in(saves.read(file), "Link") == str(self.number):
                return file
        return ""

    def rows(self) -> "list[Row]":
        return [Row("link.accept", self._accept), Row("link.decline", self.leave)]

    def busy(self) -> bool:
        return not self.game

    def leave(self) -> None:
        self._turn_away(DECLINED)

    def _turn_away(self, reason: int) -> None:
        say_no(self.console, self.wire, self.number, reason)
        self.navigator.pop()
        if reason in (NO_FILE, UNREADABLE):
            self.tell("link.invitation", phrase(reason))

    def tick(self, ms: int) -> None:
        port, wire, fetch = port_of(self.console.hardware), self.wire, self.fetch
        if wire.listen(port, ms):
            if wire.trouble not in ("", WAITING) or wire.number != self.number or wire.kind == NO:
                self.console.turned_away = b"", 0
                self.navigator.pop()  # it has been withdrawn
                return
            if fetch:
                had = len(fetch.text)
                fetch.review()
                self.stalled *= len(fetch.text) <= had
        wire.speak(port)
        if self.game:
            return
        self.stalled += min(ms, 100)
        if not fetch:
            self._open_ours()
        elif fetch.game:
            self._offer(fetch.game)
        elif fetch.reason:
            self._turn_away(fetch.reason)
        elif self.stalled > 3 * SILENCE_MS:
            self._turn_away(DECLINED)
            self.tell("link.invitation", "link.unheard")

    def _open_ours(self) -> None:
        try:
            game = records.read(self.console.saves.read(self.file))
        except RuleError as error:
            self._turn_away(NO_FILE if error.args[-1] in ("Game", "Rules") else UNREADABLE)
        else:
            self._offer(game)

    def _offer(self, game: "Game") -> None:
        profile, tags = self.console.profile, game.tags
        if LINK not in tags.get("Levels").split():
            self._turn_away(ALONE)
            return
        if game.seats > 1 and not profile.trusted:  # a kiosk only races
            self._turn_away(DECLINED)
            return
        self.console.turned_away = b"", 0
        self.game = game
        self.kind = unfinished.kind_of(game.id, tags.values)
        name = say("link.race.of").format(tags["Race"]) if game.seats == 1 else say(games.name_of(game))
        words = say("link.resume" if self.file else "link.invited").format(BODY.shorten(name, 200))
        replaces = profile.trusted and not self.file and unfinished.find(profile, self.kind)
        self.message.show(words + say("link.replaces") if replaces else words)
        if self.accepted and not replaces:
            self._accept()

    def _accept(self) -> None:
        game, console = self.game, self.console
        self.accepted = True
        if not game or not (self.file or starting.has_room(console)):
            return
        if not self.file.startswith(library.FINISHED):
            unfinished.make_way(console.profile, self.kind, self.file)
        if not self.file:
            console.profile.keep_game(Session(game))
        self.navigator.start("race" if game.seats == 1 else "linked", pack(game))
