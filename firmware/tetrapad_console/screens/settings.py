"""The settings menu."""

from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.screens.setting_rows import keep_setting, language_row, sound_rows
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_BRIGHTNESS = (20, 40, 60, 80, 100)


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
        keep_setting(self.console, "brightness", percent)

    def _kiosk(self) -> None:
        from tetrapad_console.screens.fair import open_owner

        open_owner(self.console)

    def _test_card(self) -> None:
        from tetrapad_console.screens.test_card import TestCard

        self.console.open(TestCard(self.console))
