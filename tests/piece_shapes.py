"""Tells which tetromino a drawn outline is, without the engine's help."""

from shapely import Point

PICTURES = {
    "I": "XXXX",
    "J": ".X .X XX",
    "L": "X. X. XX",
    "O": "XX XX",
    "S": ".XX XX.",
    "T": "XXX .X.",
    "Z": "XX. .XX",
}


def letter_of(outline, cell):
    """`outline` is a shapely polygon as seen from above, with y running upwards."""
    left, bottom, right, top = outline.bounds
    rows = [
        "".join(
            ".X"[outline.contains(Point(left + (x + 0.5) * cell, top - (y + 0.5) * cell))]
            for x in range(round((right - left) / cell))
        )
        for y in range(round((top - bottom) / cell))
    ]
    for _ in range(4):
        for letter, picture in PICTURES.items():
            if rows == picture.split():
                return letter
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return "?"
