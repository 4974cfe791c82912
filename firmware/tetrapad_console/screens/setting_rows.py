"""The settings that more than one menu offers."""

from tetrapad_console import text
from tetrapad_console.screens.menu import step
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


def keep_setting(console: "Console", name: str, value: "str | int") -> None:
    if not console.saves.change(name, value):
        from tetrapad_console.screens.fair.keeping import tell_unless

        tell_unless(console, False)


def language_row(console: "Console", lasting: bool = False) -> Row:
    """A kiosk's visitor changes the language only for the visit, and may not read the one that is on show."""

    def change(by: int) -> None:
        code = step(text.codes(), text.current.code, by)
        console.use_language(code)
        if lasting or not console.kiosk:
            keep_setting(console, "language", code)

    return Row("visitor.language" if console.kiosk else "row.language", value="language", change=change)


def sound_rows(console: "Console", lasting: bool = False) -> "list[Row]":
    """One row, or none on a board with no buzzer. A kiosk's visitor can only mute the owner's volume."""
    buzzer, saves = console.hardware.buzzer, console.saves

    def change(by: int) -> None:
        if lasting or not console.kiosk:
            buzzer.volume = step((0, 1, 2, 3), buzzer.volume, by)
            keep_setting(console, "volume", buzzer.volume)
        else:
            buzzer.volume = 0 if buzzer.volume else saves.volume

    return [Row("row.sound", value=f"volume.{buzzer.volume}", change=change)] if buzzer.fitted else []
