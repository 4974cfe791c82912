"""The settings that more than one menu offers. A change is saved if it is `lasting`, or the player is trusted."""

from tetrapad_console import text
from tetrapad_console.screens.menu import step
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.screen import Screen


def language_row(screen: "Screen", lasting: bool = False) -> Row:
    console = screen.console

    def change(by: int) -> None:
        code = step(text.codes(), text.current.code, by)
        console.use_language(code)
        if lasting or console.profile.trusted:
            screen.tell_unless(console.saves.change("language", code))

    return Row(console.profile.language_label, value="language", change=change)


def sound_rows(screen: "Screen", lasting: bool = False) -> "list[Row]":
    """One row, or none on a board with no buzzer. A change that is not saved can only mute the saved volume."""
    buzzer, saves = screen.console.hardware.buzzer, screen.console.saves

    def change(by: int) -> None:
        if lasting or screen.console.profile.trusted:
            buzzer.volume = step((0, 1, 2, 3), buzzer.volume, by)
            screen.tell_unless(saves.change("volume", buzzer.volume))
        else:
            buzzer.volume = 0 if buzzer.volume else saves.settings["volume"]

    return [Row("row.sound", value=f"volume.{buzzer.volume}", change=change)] if buzzer.fitted else []
