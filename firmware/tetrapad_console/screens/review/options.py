"""What can be done with a game that is being reviewed: play on from there, or delete it."""

from tetrapad_console import starting
from tetrapad_console.screens.menu import Menu
from tetrapad_console.session import RESUMED
from tetrapad_console.store.unfinished import kind_of
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.review.stepping import Review


class Options(Menu):
    def __init__(self, console: "Console", review: "Review") -> None:
        super().__init__(console, "review.title", notes=False)
        self.review = review

    def rows(self) -> "list[Row]":
        rows = [Row("key.back", self.leave)]
        if not self.review.game.over:
            if self.review.game.seats == 1:  # a round of a race goes on as a plain puzzle
                for name in ("Link", "Race", "Levels"):
                    self.review.game.tags.values.pop(name, None)
            kind = kind_of(self.review.game.id, self.review.game.tags.values)
            rows.insert(0, Row("review.play", lambda: starting.in_place_of_saved(self.console, kind, self._play_on)))
        if self.review.file:
            ask = self.opens("question", "delete.title", "delete.words", "review.delete", self._delete)
            rows.append(Row("review.delete", ask))
        return rows

    def _play_on(self) -> None:
        game, session = self.review.game, self.review.session
        if len(game.moves) < len(self.review.record):
            session.mark_helped()
        game.tags["Unranked"] = RESUMED
        for name in ("Scores", "Winners"):
            game.tags.values.pop(name, None)
        session.note_time()
        starting.play(self.console, game)

    def _delete(self) -> None:
        self.console.hardware.storage.remove(self.review.file)
        self.navigator.home()
