"""The first boot asks for a language, and goes on to the lesson on the controls."""

from tetrapad_console import text
from tetrapad_console.screens.menu import Menu
from tetrapad_console.widgets.logo import Logo
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


class Welcome(Menu):
    back_hint = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "", Logo(console.layout.logo, console.hardware.board))

    def rows(self) -> "list[Row]":
        return [self._row(code) for code in text.codes()]

    def _row(self, code: str) -> Row:
        """Each language is offered in its own words."""
        language = text.Language(code)
        row = Row(language.say("language"), lambda: self.choose(code, True), language.say("welcome"))
        language.close()
        return row

    def choose(self, code: str, teach: bool = False) -> None:
        self.console.use_language(code)
        if teach:
            self.navigator.start("lesson", 0)
        else:
            self.navigator.home()
        self.tell_unless(self.console.saves.change("language", code))
