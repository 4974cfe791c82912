"""The journey's puzzles, which `tetrapad survey journey` makes. docs/journey.md describes them.

Their file stays in flash: a version, a 16-bit offset for each puzzle and one for the end, then a line for each.
Progress is saved by number, so the puzzles must keep their order.
"""

from struct import unpack

from tetrapad import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from tetrapad.game import Game

FILE = __file__[: __file__.rindex("puzzle_journey.")] + "puzzle_journey.bin"
VERSION = 1
# The number of each chapter's first puzzle, and then the number after the last.
STARTS = (1, 4, 14, 24, 34, 44, 54, 64, 74, 84, 94, 101)
CHAPTERS = len(STARTS) - 1
TAGS = ("Pieces", "Given", "Apart", "Flip", "Chequered", "Par")  # a line's last fields


def chapter_of(number: int) -> int:
    """Chapters count from 1, as puzzles do."""
    return sum(start <= number for start in STARTS)


class Stage(games.Entry):
    """One puzzle of the journey. Its `title` names its picture, and is empty if the board shows nothing."""

    def __init__(self, number: int) -> None:
        with open(FILE, "rb") as file:
            file.seek(2 * number - 1)
            start, end = unpack("<HH", file.read(4))
            file.seek(start)
            fields = file.read(end - start - 1).decode().split("|")
        super().__init__("puzzle", "tetrapad.games.puzzle:Puzzle", 1, 1, fields[0], "")
        self.number = number
        self.picture = fields[1].split()  # rows from the top, with a letter for each cell's colour and . for none
        self.opening = fields[2].split()  # moves that are made for the player, and lead nowhere
        self.solutions = int(fields[3])  # 0 if there are too many to count
        self.effort = int(fields[4])
        self.tags = {name: value for name, value in zip(TAGS, fields[5:]) if value}
        self.tags.update(board_tags(self.picture))

    def deal(self, seed: int = 0, settings: "Mapping[str, str] | None" = None) -> "Game":
        """Neither chance nor settings change it."""
        from tetrapad.notation import read_move
        from tetrapad.tags import Tags

        tags = Tags({"Game": self.id})
        tags["Journey"] = str(self.number)
        for name in ("Size", "Shape") + TAGS:
            if name in self.tags:
                tags[name] = self.tags[name]
        game = self.start(tags)
        for word in self.opening:
            game.play(read_move(word))
        return game


def board_tags(picture: "list[str]") -> "dict[str, str]":
    tags = {"Size": f"{len(picture[0])}x{len(picture)}"}
    if "." in "".join(picture):
        tags["Shape"] = " ".join("".join("." if cell == "." else "X" for cell in row) for row in picture)
    return tags


def stage_of(game: "Game") -> "Stage | None":
    """The puzzle that a game's Journey tag names, if the game really is that puzzle."""
    word = game.tags.get("Journey")
    if game.id != "puzzle" or not 0 < len(word) <= 3 or word.strip("0123456789") or not 0 < int(word) < STARTS[-1]:
        return None
    stage = Stage(int(word))
    same = all(game.tags.get(name) == stage.tags.get(name, "") for name in ("Size", "Shape") + TAGS)
    return stage if same else None
