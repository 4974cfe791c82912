"""Reads a saved game, and hands it to the screen that shows it.

It is never seen. It is a screen so that the lists under it are closed before the record is read, which takes room.
"""

from tetrapad import games, records
from tetrapad.errors import RuleError
from tetrapad_console.screens.screen import Screen
from tetrapad_console.session import OLD, RESUMED, Session, pack
from tetrapad_console.starting import is_linked, note_as_seen
from tetrapad_console.store import unfinished
from tetrapad_console.store.library import is_later, scores_tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.console import Console


class Opening(Screen):
    def __init__(self, console: "Console", file: str, following: str, new_rules: bool = False) -> None:
        """`following` is the route to go on to. With `new_rules`, an own game's file may have changed since."""
        super().__init__(console)
        self.file = file
        self.following = following
        self.new_rules = new_rules

    def show(self) -> None:
        text = self.console.saves.read(self.file)
        try:
            read = _read_under_new_rules if self.new_rules else records.read
            game = read(text) if text else None
        except RuleError as error:
            if error.args[-1] == "Rules":
                self._ask_about_rules()
            else:
                self._refuse(str(error)[:100])
            return
        if not game:
            self._refuse("unreadable.words")
            return
        if game.tags.get("Scores") not in ("", scores_tag(game)) and not self.new_rules:  # a built-in game was edited
            self._ask_about_rules()
            return
        note_as_seen(self.console, game)
        if self.following == "play":
            if game.timed and "." not in game.tags.get("Time"):  # only that clock wrote whole seconds
                game.tags["Unranked"] = OLD
            unfinished.make_way(self.console.profile, "", self.file)
            if is_linked(game):
                self.navigator.start("inviting", pack(game))
                return
            if game.over:  # new rules have ended it, or the disk was full when it ended
                from tetrapad_console.store.ending import end_game

                game.tags["Unranked"] = RESUMED
                end_game(self.console.profile, Session(game))
            self.navigator.start("play", pack(game))
        else:
            self.navigator.replace(self.following, pack(game), len(game.moves), self.file)

    def _ask_about_rules(self) -> None:
        self.navigator.replace("question", "changed.title", "changed.words", "changed.yes", self._use_new_rules)

    def _use_new_rules(self) -> None:
        self.navigator.replace("opening", self.file, self.following, True)

    def _refuse(self, problem: str) -> None:
        """The owner may delete a game that cannot be opened, or it would stay in the way for ever."""
        saves = self.console.saves
        if self.file in saves.storage.damaged:
            saves.storage.damaged.remove(self.file)  # this is the notice of it
        ours = self.console.profile.trusted and saves.storage.has(self.file) and not is_later(saves, self.file)
        ask = self._ask_to_delete if ours else None
        self.navigator.replace("question", "unreadable.title", problem, "review.delete", ask)

    def _ask_to_delete(self) -> None:
        self.navigator.replace("question", "delete.title", "delete.words", "review.delete", self._delete)

    def _delete(self) -> None:
        self.console.saves.storage.remove(self.file)
        self.navigator.pop()


def _read_under_new_rules(text: str) -> "Game":
    """The same moves, as another game. They were chosen for other rules, so it counts as helped."""
    game = records.read("\n".join(line for line in text.split("\n") if not line.startswith("[Rules ")))
    entry = games.entry_of(game)
    game.tags.values.update(entry.tags if entry else {})
    game.tags["Helped"] = "yes"
    return game
