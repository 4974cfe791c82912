"""The settings that the pause menu offers."""

from tetrapad_console.screens import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.widgets.rows import Row


def sound_rows(console: "Console") -> "list[Row]":
    return settings.sound_rows(console) + [settings.language_row(console)]
