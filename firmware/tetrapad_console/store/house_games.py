"""The house games that the console keeps. docs/inventing.md describes the file."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.hal.storage import Storage
    from tetrapad_console.store.saves import Saves

FILE = "house-rules.json"
DRAFT = "house-draft.json"  # the game that is being built, until it is saved or thrown away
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


def read_draft(saves: "Saves") -> "tuple[int, dict[str, str]] | None":
    """The place in the list and the tags of a game that was left half built."""
    draft = saves.read_json(DRAFT)
    return (draft["index"], draft["game"]) if draft.get("version") == VERSION and "game" in draft else None


def keep_draft(saves: "Saves", index: int, tags: "dict[str, str]") -> None:
    saves.write_json(DRAFT, {"version": VERSION, "index": index, "game": tags})


def drop_draft(saves: "Saves") -> None:
    if read_draft(saves):
        saves.storage.remove(DRAFT)
