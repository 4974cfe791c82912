"""Choosing a lesson, and what to do after one, or instead of it."""

from tetrapad_console.screens.lessons.scripts import LESSONS
from tetrapad_console.screens.menu import Menu
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Note
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.games import Entry
    from tetrapad_console.console import Console


def _lesson_row(menu: Menu, number: int, label: str) -> Row:
    return Row(label, lambda: menu.navigator.start("lesson", number), f"lessons.{LESSONS[number][0]}.note")


class Lessons(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.learn")

    def rows(self) -> "list[Row]":
        return [_lesson_row(self, number, "lessons." + lesson[0]) for number, lesson in enumerate(LESSONS)]


class Passed(Menu):
    title = "lessons.passed"
    words = "lessons.{}.end"

    def __init__(self, console: "Console", number: int) -> None:
        layout = console.layout
        words = Note((0, layout.title_height, layout.width, 46 if layout.short else 100))
        words.show(self.words.format(LESSONS[number][0]))
        super().__init__(console, self.title, words, notes=False)
        self.number = number

    def rows(self) -> "list[Row]":
        more = [_lesson_row(self, self.number + 1, "lessons.next")] if self.number + 1 < len(LESSONS) else []
        return self._ways_to_play() + more + [Row("result.home", self.navigator.home)]

    def _ways_to_play(self) -> "list[Row]":
        if self.number == 0 and self.console.profile.trusted:  # a visitor has no journey to keep
            return [Row("lessons.journey", lambda: self.navigator.start("journey"))]
        return [self._game_row(entry) for entry in self.console.profile.offers() if entry.id == LESSONS[self.number][2]]

    def _game_row(self, entry: "Entry") -> Row:
        return Row(say("lessons.play").format(say(entry.title)), lambda: self.console.profile.begin(entry))


class Skip(Passed):
    """Over a lesson. The first row leads where the lesson would have, and B goes back to it."""

    title = "lesson.skip"
    words = "lesson.skip.words"

    def rows(self) -> "list[Row]":
        return self._ways_to_play() + [Row("lesson.stay", self.leave), Row("result.home", self.navigator.home)]
