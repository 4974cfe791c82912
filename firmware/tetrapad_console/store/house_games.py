"""The house games that the console keeps. docs/inventing.md describes the file."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.hal.storage import Storage

FILE = "house-rules.json"
VERSION = 1
MOST_GAMES = 20


class HouseGames:
    """Each game is the Title, Players and House tags of its records."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.games: list[dict[str, str]] = []
        self.unreadable = False  # the file is a later release's, and must be left as it is
        present = FILE in storage.names(FILE)
        data = storage.load(FILE)
        self.damaged = present and not data
        if data:
            kept = json.loads(data)
            self.unreadable = kept["version"] != VERSION
            self.games = [] if self.unreadable else kept["games"]

    def put(self, index: int, tags: "dict[str, str] | None") -> bool:
        """Replace a game, add one just past the last, or with None delete one. On a full disk, change nothing."""
        games = self.games[:index] + ([tags] if tags else []) + self.games[index + 1 :]
        try:
            self.storage.save(FILE, json.dumps({"version": VERSION, "games": games}).encode())
        except OSError:
            return False
        self.games = games
        return True

    def free_title(self, pattern: str) -> str:
        """The first of `Game 1`, `Game 2` and so on that is not in use."""
        titles = [tags["Title"] for tags in self.games]
        number = 1
        while pattern.format(number) in titles:
            number += 1
        return pattern.format(number)
