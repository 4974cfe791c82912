"""Lessons that teach by playing: the controls, Crisis and A2."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen


def begin(console: "Console", number: int) -> None:
    def make() -> "Screen":
        from tetrapad_console.screens import starting
        from tetrapad_console.screens.lessons.scripts import LESSONS

        game = starting.read(LESSONS[number][1][0])
        from tetrapad_console.screens.lessons.lesson import Lesson

        return Lesson(console, number, game)

    console.go_large(make)
