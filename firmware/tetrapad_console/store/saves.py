"""The settings, and the reading and writing that every saved file goes through. docs/saves.md describes the files."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.hal.storage import Storage
    from tetrapad_console.session import Session

VERSION = 1
SETTINGS = "settings.json"
SET_UPS = "set-ups.json"  # how each game was last set up
CURRENT = "current.4rdp"
VISITOR = "visitor.4rdp"
KIOSK = "kiosk.on"
JOURNAL = "journal.json"  # there only while several files are being changed as one
DOCTOR = "doctor.on"  # `tetrapad doctor` leaves this, to ask for the test card


class Saves:
    """A write that fails, as on a full disk, returns False and loses nothing that was saved before."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.unsaved = "unsaved.words"  # the words for why the last such write failed
        self.settings: dict[str, Any] = {"version": VERSION, "language": "", "volume": 2, "brightness": 100}
        self.settings.update(self.read_json(SETTINGS))

    def ours(self, name: str) -> str:
        """The name of a file that the console cannot do without. If a later version has that one, it is another."""
        return "older-" * (name in self.storage.later) + name

    def read(self, name: str) -> str:
        """A file's text, or "" if it is missing or damaged."""
        return (self.storage.load(name) or b"").decode()

    def read_json(self, name: str, version: int = VERSION) -> "dict[str, Any]":
        """What a file holds. If it is missing, damaged, or later than `version`, there is just a version."""
        data = self.storage.load(name)
        if data is not None:
            try:
                value = json.loads(data)
            except ValueError:
                value = None
            if not isinstance(value, dict):
                self.storage.set_aside(name)
            elif value.get("version") in range(version + 1):
                return value
            else:
                self.storage.later.add(name)
        return {"version": version}

    def write(self, name: str, text: str) -> bool:
        try:
            self.storage.save(name, text.encode())
        except OSError:
            self.unsaved = "unsaved.later" if name in self.storage.later else "unsaved.words"
            return False
        return True

    def write_json(self, name: str, value: "dict[str, Any]") -> bool:
        return self.write(name, json.dumps(value))

    def write_record(self, name: str, session: "Session", running: bool = False) -> bool:
        try:
            return self.write(name, session.record(running))
        except MemoryError:  # a game of thousands of moves
            return False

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
