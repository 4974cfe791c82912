"""What the console keeps between one power-on and the next. docs/saves.md describes the files."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.hal.storage import Storage
    from tetrapad_console.session import Session

SETTINGS = "settings.json"
SETTINGS_VERSION = 1
CURRENT = "current.4rdp"
FINISHED = "game-"  # then a number, the game's id and ".4rdp"
PICTURE = "picture-"
MOST_FINISHED = 99  # then the oldest makes room
MOST_PICTURES = 40  # then one must be deleted by hand


class Saves:
    """A write that fails, as on a full disk, sets `failed` and loses nothing that was saved before."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.failed = False
        self.settings: dict[str, Any] = {"version": SETTINGS_VERSION, "volume": 2, "games": {}}
        data = storage.load(SETTINGS)
        if data:
            self.settings.update(json.loads(data))
        self.has_game = CURRENT in storage.names()

    @property
    def volume(self) -> int:
        return int(self.settings["volume"])

    def change(self, name: str, value: "Any") -> None:
        if self.settings.get(name) != value:
            self.settings[name] = value
            self._write(SETTINGS, json.dumps(self.settings))

    def set_up_of(self, game_id: str) -> "dict[str, str] | None":
        """How a game was last set up, or None if it has never been played."""
        chosen: dict[str, str] | None = self.settings["games"].get(game_id)
        return chosen

    def remember_set_up(self, game_id: str, chosen: "dict[str, str]") -> None:
        games = dict(self.settings["games"])
        games[game_id] = dict(chosen)
        self.change("games", games)

    def keep_game(self, session: "Session") -> None:
        """Save the game in progress, or file it with the finished games if it is over."""
        if session.game.over and self._file(FINISHED, session):
            self.drop_game()
            for name in self.storage.names(FINISHED)[:-MOST_FINISHED]:
                self.storage.remove(name)
        elif self._write(CURRENT, session.record()):
            self.has_game = True

    def keep_picture(self, session: "Session") -> bool:
        """Add a copy of the board to the gallery, if there is room."""
        return len(self.storage.names(PICTURE)) < MOST_PICTURES and self._file(PICTURE, session)

    def _file(self, prefix: str, session: "Session") -> bool:
        number = max([number_of(name) for name in self.storage.names(prefix)] or [0]) + 1
        return self._write(f"{prefix}{number:06}-{session.game.id}.4rdp", session.record())

    def drop_game(self) -> None:
        if self.has_game:
            self.storage.remove(CURRENT)
            self.has_game = False

    def load(self, name: str) -> str:
        """A record's text, or "" if its file is gone or damaged."""
        return (self.storage.load(name) or b"").decode()

    def _write(self, name: str, text: str) -> bool:
        try:
            self.storage.save(name, text.encode())
        except OSError:
            self.failed = True
            return False
        return True


def number_of(name: str) -> int:
    """The running number in the name of a finished game or a picture."""
    digits = name.split("-")[1]
    return int(digits) if digits.isdigit() else 0


def game_id_of(name: str) -> str:
    return name.split("-", 2)[-1][: -len(".4rdp")]
