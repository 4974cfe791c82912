"""The settings, and the rows for them that other menus offer too."""

from tetrapad_console import text
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_BRIGHTNESS = (20, 40, 60, 80, 100)


def language_row(console: "Console", lasting: bool = False) -> Row:
    """A kiosk's visitor changes the language only for the visit."""

    def change(by: int) -> None:
        code = step(text.codes(), text.current.code, by)
        if lasting or not console.kiosk:
            console.saves.change("language", code)
        console.use_language(code)

    return Row("row.language", value="language", change=change)


def sound_rows(console: "Console", lasting: bool = False) -> "list[Row]":
    """One row, or none on a board with no buzzer. A kiosk's visitor can only mute the owner's volume."""
    buzzer, saves = console.hardware.buzzer, console.saves

    def change(by: int) -> None:
        if lasting or not console.kiosk:
            buzzer.volume = step((0, 1, 2, 3), buzzer.volume, by)
            saves.change("volume", buzzer.volume)
        else:
            buzzer.volume = 0 if buzzer.volume else saves.volume

    return [Row("row.sound", value=f"volume.{buzzer.volume}", change=change)] if buzzer.fitted else []


def open_settings(console: "Console") -> None:
    console.open(Settings(console))


class Settings(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.settings")

    def rows(self) -> "list[Row]":
        console = self.console
        rows = [language_row(console, lasting=True)] + sound_rows(console, lasting=True)
        if console.hardware.board.BACKLIGHT is not None:
            rows.append(Row("row.brightness", value=f"{console.saves.settings['brightness']}%", change=self._brighten))
        if not console.kiosk:
            rows.append(Row("row.kiosk", self._kiosk, "row.kiosk.note"))
        return rows + [Row("card.title", self._test_card, "card.note")]

    def _brighten(self, by: int) -> None:
        percent = step(_BRIGHTNESS, self.console.saves.settings["brightness"], by)
        self.console.hardware.panel.backlight(percent)
        self.console.saves.change("brightness", percent)

    def _kiosk(self) -> None:
        from tetrapad_console.screens.fair import open_owner

        open_owner(self.console)

    def _test_card(self) -> None:
        from tetrapad_console.screens.test_card import TestCard

        self.console.open(TestCard(self.console))
