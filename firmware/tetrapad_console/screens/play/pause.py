"""The pause menu. It covers the board, and the clock stands still under it."""

from tetrapad import games
from tetrapad_console.screens.menu import Menu
from tetrapad_console.screens.play import mode as to
from tetrapad_console.screens.setting_rows import language_row, sound_rows
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.screen import Play


class Pause(Menu):
    back_hint = "key.resume"

    def __init__(self, console: "Console", play: "Play", row: int = 0) -> None:
        super().__init__(console, "pause.title")
        self.list.selected = row
        self.play = play
        self.can_undo = play.session.can_undo()

    def show(self) -> None:
        """Save the stopped clock once this menu hides the board. A power cut then takes nothing from the game."""
        super().show()
        if self.play.timing:
            self.paint(self.console.canvas)
            self.console.profile.keep_game(self.play.session)

    def rows(self) -> "list[Row]":
        game = self.play.game
        rows = [Row("pause.resume", self.leave)]
        if self.can_undo and game.seats == 1:
            rows.append(Row("pause.undo", self._undo, "pause.undo.note"))
        elif self.can_undo:  # Chinese has another word for it against a rival
            rows.append(Row("pause.take_back", self._undo, "pause.undo.helped"))
        rows += [self._row(label, outcome) for label, outcome in self._helps() + self.play.mode.extras()]
        if game.endless:
            rows.append(Row("pause.picture", self._keep_picture, "pause.picture.note"))
        rows.append(Row("row.rules", self._show_rules))
        return rows + sound_rows(self) + [language_row(self), Row("pause.quit", self._quit, "pause.quit.note")]

    def _helps(self) -> "list[tuple[str, Outcome]]":
        play, game = self.play, self.play.game
        if game.endless or not play.session.allows_help() or play.mode.busy:  # busy: the computer is moving
            return []
        if game.seats > 1:
            return [("pause.hint", (to.ADVISE, 0))]
        if not game.solvable:
            return []
        helps = [("pause.hint", (to.HINT, 0)), ("pause.check", (to.CHECK, 0))]
        return helps if game.unseen else helps + [("pause.watch", (to.WATCH, 0))]

    def _row(self, label: str, outcome: "Outcome") -> Row:
        return Row(label, lambda: self._resume(outcome), label + ".note")

    def _resume(self, outcome: "Outcome") -> None:
        self.play.then = outcome
        self.leave()

    def _show_rules(self) -> None:
        self.play.then = to.LEAVE, self.list.selected  # back to this menu afterwards
        self.navigator.replace("how_to_play", games.name_of(self.play.game), type(self.play.game))

    def _undo(self) -> None:
        self.play.session.undo()
        self._resume((to.TURN, 0))
        if warning := self.play.moved():
            self.tell("unsaved.title", warning)

    def _keep_picture(self) -> None:
        from tetrapad_console.store import library, room

        saves = self.console.saves
        if saves.storage.free() <= room.FULL:
            words = "gallery.full"
        elif saves.write_record(library.next_name(saves, library.PICTURE, self.play.game.id), self.play.session):
            words = "gallery.kept"
        else:
            words = "unsaved.words"
        self.navigator.replace("question", "home.gallery", words)

    def _quit(self) -> None:
        if self.console.profile.keep_game(self.play.session):
            self.navigator.home()
        else:
            self.navigator.push("question", "unsaved.title", "play.not_saved", "pause.quit", self.navigator.home)
