"""Pupils' bots. A file may have any name, but a Levels tag has just one word for it, which ends in .py."""

from tetrapad_console.session import BOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.hal.storage import Storage


def word_for(name: str) -> str:
    if max(name) > "~":  # spell it as it will be read back from a record
        from tetrapad.scanner import plain

        name = "".join(plain(char) for char in name).replace("、", ",")
    return "%20".join(name.split()) + ("" if name.endswith(".py") else ".py")


def path_of(storage: "Storage", word: str) -> str:
    """The word may come from a record, so it is only compared with the files that are there."""
    for name in storage.scripts(BOTS):
        if word_for(name) == word:
            return storage.folder + "/" + BOTS + "/" + name
    raise OSError(f"there is no {word} in the {BOTS} folder")
