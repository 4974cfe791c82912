"""Pictures made of coloured squares, and the stars."""

from tetrapad_console.gfx import theme
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.games.puzzle_journey import Stage
    from tetrapad_console.gfx.canvas import Canvas

_LETTERS = "roygbwnkpc"  # the pieces' colours, then brown, dark grey, pink and sky blue
_INKS = [theme.rgb(value) for value in theme.PIECES[1:] + (0xA86830, 0x586078, 0xF890B8, 0x90D8F8)]
_SMALLEST_WITH_LINES = 7


class Picture:
    def __init__(self, rows: "list[str]") -> None:
        """`rows` are from the top, with a letter for each square's colour, or a full stop for none."""
        self.columns, self.rows = len(rows[0]), len(rows)
        self.runs = runs = bytearray()  # x, y, length and colour of each run of like squares, which is one fill
        inks = {letter: index for index, letter in enumerate(_LETTERS.encode())}
        for y, row in enumerate(rows):
            last = 0
            for x, letter in enumerate(row.encode()):
                if letter in inks and letter == last:
                    runs[-2] += 1
                elif letter in inks:
                    runs.extend(bytes((x, y, 1, inks[letter])))
                last = letter

    def fit(self, width: int, height: int) -> int:
        """The size of the largest squares with which it fits."""
        return max(min(width // self.columns, height // self.rows), 1)

    def draw(self, canvas: "Canvas", x: int, y: int, size: int, ink: int = -1, coloured: int = 0) -> None:
        """Centre it on a point. With an `ink` it is a silhouette, but for the first `coloured` rows."""
        x -= self.columns * size // 2
        y -= self.rows * size // 2
        runs = self.runs
        for at in range(0, len(runs) if canvas.shows(y, self.rows * size) else 0, 4):
            top = y + runs[at + 1] * size
            if canvas.shows(top, size):
                colour = _INKS[runs[at + 3]] if ink < 0 or runs[at + 1] < coloured else ink
                if size < _SMALLEST_WITH_LINES:
                    canvas.fill(x + runs[at] * size, top, runs[at + 2] * size, size, colour)
                else:
                    for column in range(runs[at], runs[at] + runs[at + 2]):
                        canvas.fill(x + column * size, top, size - 1, size - 1, colour)


_SMALL_STAR = "...y... ...y... yyyyyyy .yyyyy. ..yyy.. .yy.yy. .y...y."
_STAR = (
    ".....y..... ....yyy.... ....yyy.... yyyyyyyyyyy .yyyyyyyyy. "
    "..yyyyyyy.. ...yyyyy... ..yyyyyyy.. ..yyy.yyy.. .yy.....yy."
)
SMALL_STAR, STAR = Picture(_SMALL_STAR.split()), Picture(_STAR.split())


def star_rules(stage: "Stage") -> "list[str]":
    """What each star asks for."""
    return [say("journey.fill"), say("journey.alone"), say("journey.lifts").format(stage.tags["Par"])]


def name_of(stage: "Stage") -> str:
    return say("picture." + stage.title) if stage.title else stage.tags["Size"]
