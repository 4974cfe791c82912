"""A notice, or a question with one answer that does something."""

from tetrapad_console.screens.menu import Menu
from tetrapad_console.widgets.headings import Note
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console


class Question(Menu):
    """The first row is harmless, and is also what B does."""

    def __init__(
        self, console: "Console", title: str, words: str, yes: str = "", action: "Callable[[], None] | None" = None
    ) -> None:
        layout = console.layout
        self.message = message = Note((0, layout.title_height, layout.width, 60 if layout.short else 100))
        message.show(words)
        super().__init__(console, title, message, notes=False)
        self.yes = yes
        self.action = action

    def rows(self) -> "list[Row]":
        if not self.action:
            return [Row("row.ok", self.leave)]
        return [Row("row.cancel", self.leave), Row(self.yes, self.action)]
