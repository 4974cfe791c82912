"""What the console keeps between one power-on and the next. docs/saves.md describes the files."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.hal.storage import Storage
    from tetrapad_console.session import Session

SETTINGS = "settings.json"
CURRENT = "current.4rdp"
KIOSK = "kiosk.on"
DOCTOR = "doctor.on"  # `tetrapad doctor` leaves this, to ask for the test card
FINISHED = "game-"  # then a number, the game's id and ".4rdp"
PICTURE = "picture-"
MOST_FINISHED = 99  # then the oldest makes room
MOST_PICTURES = 40  # then one must be deleted by hand


class Saves:
    """A write that fails, as on a full disk, sets `failed` and loses nothing that was saved before."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.failed = False
        self.warned = False  # the player knows that the game is not being saved
        self.settings: dict[str, Any] = {"version": 1, "language": "", "volume": 2, "brightness": 100}
        self.settings.update(self.read_json(SETTINGS, {}))
        self.has_game = storage.has(CURRENT)

    @property
    def volume(self) -> int:
        return int(self.settings["volume"])

    def read_json(self, name: str, default: "Any") -> "Any":
        """What a file holds, or `default` if it is missing or damaged."""
        data = self.storage.load(name)
        if data is None:
            return default
        try:
            value = json.loads(data)
        except ValueError:
            value = None
        if isinstance(value, dict):
            return value
        self.storage.set_aside(name)
        return default

    def write_json(self, name: str, value: "dict[str, Any]") -> bool:
        return self.write(name, json.dumps(value))

    def change(self, name: str, value: "Any") -> bool:
        """A setting that cannot be saved still holds until the power goes."""
        if self.settings.get(name) == value:
            return True
        self.settings[name] = value
        return self.write_json(SETTINGS, self.settings)

    def set_flag(self, name: str, on: bool) -> bool:
        """Make or remove a file that says something just by being there."""
        if on:
            return self.write(name, "")
        self.storage.remove(name)
        return True

    def keep_game(self, session: "Session") -> None:
        """Save the game in progress, or file it with the finished games if it is over."""
        if session.game.over and self._file(FINISHED, session):
            self.drop_game()
            for name in self.storage.names(FINISHED)[:-MOST_FINISHED]:
                self.storage.remove(name)
        elif self._write_record(CURRENT, session):
            self.has_game = True

    def keep_picture(self, session: "Session") -> bool:
        """Add a copy of the board to the gallery, if there is room."""
        return len(self.storage.names(PICTURE)) < MOST_PICTURES and self._file(PICTURE, session)

    def _file(self, prefix: str, session: "Session") -> bool:
        number = max([number_of(name) for name in self.storage.names(prefix)] or [0]) + 1
        return self._write_record(f"{prefix}{number:06}-{session.game.id}.4rdp", session)

    def drop_game(self) -> None:
        if self.has_game:
            self.storage.remove(CURRENT)
            self.has_game = False

    def load(self, name: str) -> str:
        """A record's text, or "" if its file is gone or damaged."""
        return (self.storage.load(name) or b"").decode()

    def _write_record(self, name: str, session: "Session") -> bool:
        try:
            return self.write(name, session.record())
        except MemoryError:  # a game of thousands of moves
            self.failed = True
            return False

    def write(self, name: str, text: str) -> bool:
        try:
            self.storage.save(name, text.encode())
        except OSError:
            self.failed = True
        else:
            self.failed = False
        return not self.failed


def number_of(name: str) -> int:
    """The running number in the name of a finished game or a picture."""
    digits = name.split("-")[1]
    return int(digits) if digits.isdigit() else 0


def game_id_of(name: str) -> str:
    return name.split("-", 2)[-1][: -len(".4rdp")]
