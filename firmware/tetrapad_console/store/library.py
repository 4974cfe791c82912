"""Finished games and pictures. A file's name is its kind, a running number, the game's id and ".4rdp"."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from tetrapad.game import Game
    from tetrapad_console.store.saves import Saves

FINISHED = "game-"
PICTURE = "picture-"
UNFINISHED = "unfinished-"  # see `unfinished.py`


def next_name(saves: "Saves", kind: str, game_id: str) -> str:
    number = 0
    for name in saves.storage.each(kind):
        number = max(number, number_of(name))
    return f"{kind}{number + 1:06}-{game_id}.4rdp"


def number_of(name: str) -> int:
    digits = name.split("-")[1]
    return int(digits) if digits.isdigit() else 0


def game_id_of(name: str) -> str:
    return name.split("-", 2)[-1][: -len(".4rdp")]


def scores_tag(game: "Game") -> str:
    return " ".join([str(score) for score in game.scores()])


def tag_in(record: str, name: str) -> str:
    """A plain tag of a record that the console wrote. Reading the record as a game would load its rules."""
    return record.partition("[" + name + ' "')[2].partition('"')[0]


def is_later(saves: "Saves", file: str) -> bool:
    """Whether a later version wrote a record. If so, the storage will leave it alone."""
    if tag_in(saves.read(file), "Version") not in ("", "1"):
        saves.storage.later.add(file)
    return file in saves.storage.later


def least(count: int, things: "Iterable[Any]") -> "list[Any]":
    """The first few in sorted order. A full disk has more files than the memory has room for names."""
    found: list[Any] = []
    for thing in things:
        if len(found) < count or thing < found[-1]:
            found.insert(sum(other < thing for other in found), thing)
            del found[count:]
    return found
