"""The finished puzzles, as the console's file and as a table for the docs."""

import struct
from itertools import accumulate
from statistics import mean

from tetrapad.games import puzzle_journey
from tetrapad.notation import write_move
from tetrapad_tools.journey.drafts import Draft


def line(draft: Draft) -> bytes:
    opening = " ".join(map(write_move, draft.opening))
    fields = [draft.name, " ".join(draft.picture), opening, str(draft.solutions), str(draft.effort)]
    return "|".join(fields + [draft.tags.get(name, "") for name in puzzle_journey.TAGS]).encode() + b"\n"


def packed(puzzles: list[Draft]) -> bytes:
    """The file that `puzzle_journey` reads."""
    lines = [line(draft) for draft in puzzles]
    offsets = accumulate(map(len, lines), initial=1 + 2 * (len(lines) + 1))
    return struct.pack(f"<B{len(lines) + 1}H", puzzle_journey.VERSION, *offsets) + b"".join(lines)


def table(chapters: list[list[Draft]]) -> str:
    rows = ["| chapter | pieces | solutions | effort | lifts for three stars |", "|---|--:|--:|--:|--:|"]
    for number, chapter in enumerate(chapters, 1):
        figures = [(len(each.tags["Pieces"]), each.solutions, each.effort, int(each.tags["Par"])) for each in chapter]
        columns = [f"{mean(column):.0f} ({min(column)} to {max(column)})" for column in zip(*figures, strict=True)]
        rows.append(f"| {number} | {' | '.join(columns)} |".replace("0 (0 to 0)", "not counted"))
    return "\n".join(rows)
