"""The console's board, pause menu and result, as they are in a match.

A build of the firmware has few constants, so `site.py` writes in the value of each that is used here.
"""

from tetrapad import moves as mv
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.play.computer import Scripted
from tetrapad_console.screens.play.pause import Pause
from tetrapad_console.screens.play.result import Result
from tetrapad_console.screens.play.turns import TurnScreen
from tetrapad_console.screens.play.verdict import verdict
from tetrapad_console.session import Session, pack, unpack
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.rows import Row
from tetrapad_tools.web.friend.words import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from tetrapad.game import Game
    from tetrapad_console.console import Console
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_tools.web.friend.desk import Desk
    from tetrapad_tools.web.friend.match import Match

MOST_REPLAYED = 6  # moves. A builder in Duel makes dozens in one turn
LINK_AFTER_MS = 600


class Seated(Session):
    """Two people, of whom only one is here."""

    def __init__(self, game: "Game", player: int) -> None:
        super().__init__(game)
        self.player = player
        self.levels[1 - player] = "friend"

    def is_person(self, seat: int) -> bool:
        return True

    def name_of(self, player: int) -> str:
        return "" if player == self.player else phrase("friend")


class Replaying(Scripted):
    def enter(self) -> None:
        self.message = phrase("moved")
        super().enter()


class Waiting(to.Mode):
    """The friend's turn. If it has only just come, the link is offered without being asked for."""

    screen: "Any"

    def __init__(self, screen: "TurnScreen", fresh: bool) -> None:
        super().__init__(screen, fresh)
        self.busy = fresh
        self.age = 0

    def enter(self) -> None:
        self.screen.status.show(phrase("waiting"), theme.MUTED)
        self.screen.hints.show(((icons.A, phrase("send")), (icons.B, "key.menu")))

    def key(self, event: int) -> "Outcome | None":
        if event in (events.A, events.PRESS) and not self.busy:
            self.screen.offer_link()
        return super().key(event)

    def tick(self, ms: int) -> "Outcome | None":
        self.age += ms
        if self.busy and self.age >= LINK_AFTER_MS and not self.screen.side.animating():
            self.busy = False
            self.screen.offer_link()
        return None


class FriendBoard(TurnScreen):
    """It opens by playing the friend's last moves again, unless they have been answered."""

    def __init__(self, console: "Console", desk: "Desk", match: "Match", fresh: bool) -> None:
        """With `fresh`, the friend has not been offered a link to this position."""
        self.desk, self.match, self.fresh = desk, match, fresh
        moves = match.game.moves
        start = max(match.after_last_by(match.player), len(moves) - MOST_REPLAYED)
        self.news = moves[match.after_last_by(match.player) :]  # outlined, until the player moves
        super().__init__(console, Seated(unpack(pack(match.game), start), match.player))

    def next_turn(self, lifted: int) -> "Outcome | None":
        outcome = super().next_turn(lifted)
        unseen = self.match.game.moves[len(self.game.moves) :]
        if not unseen and (self.game.over or self.match.is_my_turn()):
            return outcome
        self.state = to.SCRIPTED
        self.mode = Replaying(self, unseen[0]) if unseen else Waiting(self, self.fresh)
        self.steered, self.stale = False, True
        self.view.light_frame(False)
        self.mode.enter()
        return None

    def moved(self) -> str:
        if len(self.game.moves) > len(self.match.game.moves):
            self.match.play(self.game.moves[-1])
            self.desk.shelf.keep(self.match)
            self.news, self.fresh = [], True
        return ""

    def decorate(self, looks: "array[int]") -> None:
        if self.state in (to.PICK, to.PILE, to.SPLIT):
            for move in self.news:
                for piece in self.board.pieces() if mv.action_of(move) == mv.PLACE else ():
                    if mv.with_colour(piece, 0) == mv.with_colour(move, 0):
                        tiles.outline(looks, piece, tiles.INK_GOLD)
        super().decorate(looks)

    def offer_link(self) -> None:
        self.fresh = False
        self.desk.show(self.match.key)

    def leave(self, row: int) -> None:
        if self.game.over:
            self.navigator.start("friend_result", self.desk, self.match)
            if self.fresh:
                self.offer_link()
        else:
            self.sound(sounds.BACK)
            if isinstance(self.mode, Waiting):
                self.then = to.TURN, 0  # to word it again, as the language may change
            self.navigator.push("friend_pause", self, row)


class FriendPause(Pause):
    def rows(self) -> "list[Row]":
        """Each move is saved as it is made, and not as the console's unfinished game."""
        rows = [row for row in super().rows() if row.label != say("pause.quit")]
        return rows + [Row("pause.quit", self.navigator.home, phrase("leave"))]


class FriendResult(Result):
    def __init__(self, console: "Console", desk: "Desk", match: "Match") -> None:
        super().__init__(console, pack(match.game))
        self.desk, self.match = desk, match
        standings: Any = self.widgets[1]
        standings.session = Seated(self.game, match.player)
        self.widgets[0] = Title((0, 0, self.layout.width, self.layout.title_height), verdict(standings.session))

    def onward_rows(self) -> "list[Row]":
        send = [Row(phrase("send"), lambda: self.desk.show(self.match.key))] if self.match.owes_link() else []
        rows = [row for row in super().onward_rows() if row.label != say("result.again")]
        return send + rows + [Row(phrase("again"), lambda: self.desk.show(""))]
