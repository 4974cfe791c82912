"""Finished games and pictures. A file's name is its kind, a running number, the game's id and ".4rdp"."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.session import Session
    from tetrapad_console.store.saves import Saves

FINISHED = "game-"
PICTURE = "picture-"
MOST_FINISHED = 99  # then the oldest makes room
MOST_PICTURES = 40  # then one must be deleted by hand


def keep_finished(saves: "Saves", session: "Session") -> bool:
    if not _file(saves, FINISHED, session):
        return False
    for name in saves.storage.names(FINISHED)[:-MOST_FINISHED]:
        saves.storage.remove(name)
    return True


def gallery_is_full(saves: "Saves") -> bool:
    return len(saves.storage.names(PICTURE)) >= MOST_PICTURES


def keep_picture(saves: "Saves", session: "Session") -> bool:
    return not gallery_is_full(saves) and _file(saves, PICTURE, session)


def _file(saves: "Saves", kind: str, session: "Session") -> bool:
    number = max([number_of(name) for name in saves.storage.names(kind)] or [0]) + 1
    return saves.write_record(f"{kind}{number:06}-{session.game.id}.4rdp", session)


def number_of(name: str) -> int:
    digits = name.split("-")[1]
    return int(digits) if digits.isdigit() else 0


def game_id_of(name: str) -> str:
    return name.split("-", 2)[-1][: -len(".4rdp")]
