"""The volume setting, which more than one menu offers."""

from tetrapad_console.screens.menu import step
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console


def sound_rows(console: "Console") -> "list[Row]":
    """One row, or none on a board with no buzzer."""
    buzzer = console.hardware.buzzer

    def change(by: int) -> None:
        buzzer.volume = step((0, 1, 2, 3), buzzer.volume, by)
        console.saves.change("volume", buzzer.volume)

    return [Row("row.sound", value=f"volume.{buzzer.volume}", change=change)] if buzzer.fitted else []
