"""Choosing a lesson, and what to do after one."""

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
    def __init__(self, console: "Console", number: int) -> None:
        layout = console.layout
        words = Note((0, layout.title_height, layout.width, 46 if layout.short else 100))
        words.show(f"lessons.{LESSONS[number][0]}.end")
        super().__init__(console, "lessons.passed", words, notes=False)
        self.number = number

    def rows(self) -> "list[Row]":
        rows = [self._game_row(entry) for entry in self.console.profile.offers() if entry.id == LESSONS[self.number][2]]
        if self.number + 1 < len(LESSONS):
            rows.append(_lesson_row(self, self.number + 1, "lessons.next"))
        return rows + [Row("result.home", self.navigator.home)]

    def _game_row(self, entry: "Entry") -> Row:
        return Row(say("lessons.play").format(say(entry.title)), lambda: self.console.profile.begin(entry))
