"""What the owner must be told of the saved files."""

from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.screen import Screen

TOLD = "later.told"  # the owner has heard that some files are a later version's


def tell_of_files(screen: "Screen") -> None:
    saves = screen.console.saves
    storage = saves.storage
    if storage.damaged:
        screen.tell("damaged.title", say("damaged.words").format(storage.damaged.pop()))
    elif storage.later and not storage.has(TOLD) and saves.set_flag(TOLD, True):
        screen.tell("later.title", "later.words")
