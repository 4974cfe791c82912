"""Where a visitor's game goes, so that it takes the place of none of the owner's, finished or not."""

from tetrapad_console import text
from tetrapad_console.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.session import Session

FILE = "visitor.4rdp"
LANGUAGE = "Language"  # a tag, so that a power cut does not lose what the visitor chose


class VisitorSaves(Saves):
    def keep_game(self, session: "Session") -> None:
        if session.game.over:
            self.storage.remove(FILE)
        else:
            session.game.tags[LANGUAGE] = text.current.code
            self._write_record(FILE, session)
