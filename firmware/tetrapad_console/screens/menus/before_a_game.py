"""What may come between Start and the board: the game's goal, the offer of its lesson, or an unfinished game."""

from tetrapad_console.screens.dialogs import Question
from tetrapad_console.store import player
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad.game import Game
    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen

_LESSONS = {"crisis": 1, "a2-1.2": 2}  # each game's number in `lessons/scripts.py`


def introduce(screen: "Screen", game: "tuple[str, str, type[Game]]", start: "Callable[[], None]", always: bool) -> None:
    """State the goal of a game, given as its id, title and rules: the first time, or `always`."""
    game_id, title, rules = game
    profile = screen.console.profile
    met = player.recall(profile, "met", [])

    def go_on() -> None:
        player.remember(profile, "met", sorted(set(met + [game_id])))
        start()

    def learn() -> None:
        back = {"rivals": ["rivals", game_id], "match": ["club"]}.get(screen.route)
        player.remember(profile, "met", met + [game_id])
        player.remember(profile, "after_lesson", {game_id: back} if back else {})
        screen.navigator.start("lesson", _LESSONS[game_id])

    if rules.coded:  # a puzzle, whose goal fits in its first prompt
        start()
    elif game_id in _LESSONS and game_id not in met:
        screen.navigator.push("lesson_offer", title, rules.rules[0], learn, go_on)
    elif always or game_id not in met:
        screen.navigator.push("how_to_play", title, rules, go_on)
    else:
        start()


class LessonOffer(Question):
    def __init__(
        self, console: "Console", title: str, goal: str, learn: "Callable[[], None]", start: "Callable[[], None]"
    ) -> None:
        super().__init__(console, title, goal)
        self.choices = [Row("offer.learn", learn, value="offer.minute"), Row("offer.play", start)]

    def rows(self) -> "list[Row]":
        return self.choices


class Replacing(Question):
    def __init__(self, console: "Console", file: str, start: "Callable[[], None]") -> None:
        super().__init__(console, "replace.title", "replace.words", "replace.yes", start)
        self.file = file

    def rows(self) -> "list[Row]":
        return [Row("replace.continue", self.resumes(self.file)), Row(self.yes, self.action)]
