"""The pause menu. It covers the board, and the clock stands still under it."""

from tetrapad import games
from tetrapad_console.saves import MOST_PICTURES, PICTURE
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.screens.setting_rows import language_row, sound_rows
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.screens.play.screen import Play


class Pause(Menu):
    back_hint = "key.resume"

    def __init__(self, play: "Play") -> None:
        super().__init__(play.console, "pause.title")
        self.play = play
        self.can_undo = play.session.can_undo()

    def rows(self) -> "list[Row]":
        rows = [Row("pause.resume", self.leave)]
        if self.can_undo:
            note = "pause.undo.note" if self.play.game.seats == 1 else "pause.undo.helped"
            rows.append(Row("pause.undo", self._back_and(self.play.undo), note))
        for label, action in self._helps() + self.play.mode.extras():
            rows.append(Row(label, self._back_and(action), label + ".note"))
        if self.play.game.endless:
            rows.append(Row("pause.picture", self._keep_picture, "pause.picture.note"))
        rows.append(Row("row.rules", self._show_rules))
        return (
            rows
            + sound_rows(self.console)
            + [language_row(self.console), Row("pause.quit", self._quit, "pause.quit.note")]
        )

    def _helps(self) -> "list[tuple[str, Callable[[], None]]]":
        play, game = self.play, self.play.game
        if game.endless or not play.session.allows_help() or play.mode.busy:  # busy: the computer is moving
            return []
        if game.seats > 1:
            return [("pause.hint", self._advise)]
        if not getattr(game, "solvable", False):
            return []
        helps: list[tuple[str, Callable[[], None]]] = [("pause.hint", self._hint), ("pause.check", self._check)]
        return helps if game.unseen else helps + [("pause.watch", self._watch)]

    def _advise(self) -> None:
        from tetrapad_console.screens.play.computer import Advising

        self.play.set_mode(Advising(self.play))

    def _hint(self) -> None:
        from tetrapad_console.screens.solving.asking import Hinting

        self.play.set_mode(Hinting(self.play))

    def _check(self) -> None:
        from tetrapad_console.screens.solving.asking import Checking

        self.play.set_mode(Checking(self.play))

    def _watch(self) -> None:
        from tetrapad_console.screens.solving.watching import watch

        watch(self.play)

    def _keep_picture(self) -> None:
        console = self.console
        if console.saves.keep_picture(self.play.session):
            words = "gallery.kept"
        else:
            words = "unsaved.words" if len(console.hardware.storage.names(PICTURE)) < MOST_PICTURES else "gallery.full"
        self.leave()
        console.open(Question(console, "home.gallery", words))

    def _back_and(self, action: "Callable[[], None]") -> "Callable[[], None]":
        def both() -> None:
            self.leave()
            action()

        return both

    def _show_rules(self) -> None:
        from tetrapad_console.screens.how_to_play import HowToPlay

        game = self.play.game
        self.console.open(HowToPlay(self.console, games.name_of(game), type(game), None))

    def _quit(self) -> None:
        console = self.console
        console.saves.keep_game(self.play.session)
        if console.saves.failed:
            console.open(Question(console, "unsaved.title", "play.not_saved", "pause.quit", console.go))
        else:
            console.go()
