"""The settings menu."""

from tetrapad_console.hal.keys import FAST, NORMAL, SLOW
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.screens.setting_rows import language_row, sound_rows
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_BRIGHTNESS = (20, 40, 60, 80, 100)
_KEY_SPEEDS = (SLOW, NORMAL, FAST)


class Settings(Menu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, "home.settings")

    def rows(self) -> "list[Row]":
        console = self.console
        rows = [language_row(self, lasting=True)] + sound_rows(self, lasting=True)
        if console.hardware.board.BACKLIGHT is not None:
            rows.append(Row("row.brightness", value=f"{console.saves.settings['brightness']}%", change=self._brighten))
        rows.append(self._key_speed_row())
        if not self.navigator.is_open("owner_menu"):
            rows.append(Row("row.kiosk", self.opens("owner_menu"), "row.kiosk.note"))
        rows.append(Row("room.title", self.opens("room"), "room.note"))
        return rows + [Row("card.title", self.opens("test_card"), "card.note")]

    def _key_speed_row(self) -> Row:
        saves = self.console.saves
        speed = saves.settings["key_speed"] if saves.settings.get("key_speed") in _KEY_SPEEDS else NORMAL

        def change(by: int) -> None:
            self.tell_unless(saves.change("key_speed", step(_KEY_SPEEDS, speed, by)))

        return Row("row.key_speed", note="row.key_speed.note", value=f"key_speed.{speed}", change=change)

    def _brighten(self, by: int) -> None:
        percent = step(_BRIGHTNESS, self.console.saves.settings["brightness"], by)
        self.console.hardware.panel.backlight(percent)
        self.tell_unless(self.console.saves.change("brightness", percent))
