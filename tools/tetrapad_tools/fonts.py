"""Converts pixel fonts to the console's format, which `tetrapad_console.gfx.font` describes.

python -m tetrapad_tools.fonts latin JERSEY_10.woff JERSEY_15.woff
python -m tetrapad_tools.fonts wide FUSION_PIXEL_12.woff EFONT_B16.pcf.gz
"""

import struct
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tetrapad_console import text
from tetrapad_console.gfx import font as device_font
from tetrapad_console.gfx import icons
from tetrapad_console.gfx.font import VERSION, WIDE_SLOTS
from tetrapad_tools import languages
from tetrapad_tools.touch.words import PHRASES, REWORDED
from tetrapad_tools.web.friend import words as friend_words

Columns = list[int]  # a glyph, left to right; bit 0 of a column is its top pixel

OVERSAMPLE = 12  # drawn this much larger and sampled, so that hinting cannot move an edge
BODY_HEIGHT = 12
BODY_WIDE, LARGE_WIDE = 12, 17  # the width of a wide glyph, with its gap
FOLDER = Path(device_font.__file__).with_name("fonts")

_ART = {
    icons.LEFT: "...X ..XX .XXX XXXX .XXX ..XX ...X",
    icons.RIGHT: "X... XX.. XXX. XXXX XXX. XX.. X...",
    icons.UP: "...X... ..XXX.. .XXXXX. XXXXXXX",
    icons.DOWN: "XXXXXXX .XXXXX. ..XXX.. ...X...",
    icons.SIDEWAYS: "...X...X... ..XX...XX.. .XXX...XXX. XXXX...XXXX .XXX...XXX. ..XX...XX.. ...X...X...",
    icons.UP_DOWN: "...X... ..XXX.. .XXXXX. XXXXXXX ....... ....... XXXXXXX .XXXXX. ..XXX.. ...X...",
    icons.PAD: "...XXX... ...XXX... ...XXX... XXXXXXXXX XXXX.XXXX XXXXXXXXX ...XXX... ...XXX... ...XXX...",
    icons.PERSON: "..XXX.. .XXXXX. .XXXXX. ..XXX.. ....... .XXXXX. XXXXXXX XXXXXXX",
    icons.ROBOT: "...X... ...X... XXXXXXX X..X..X X..X..X XXXXXXX XX...XX XXXXXXX",
    icons.CROWN: "X....X....X XX..XXX..XX XXXXXXXXXXX XXXXXXXXXXX .XXXXXXXXX. ........... .XXXXXXXXX.",
}
_BUTTON_LETTERS = {
    icons.A: ".XXX. XX.XX XX.XX XXXXX XX.XX XX.XX XX.XX",
    icons.B: "XXXX. XX.XX XX.XX XXXX. XX.XX XX.XX XXXX.",
    icons.X: "XX.XX XX.XX .XXX. ..X.. .XXX. XX.XX XX.XX",
    icons.Y: "XX.XX XX.XX XX.XX .XXX. ..X.. ..X.. ..X..",
    icons.PRESS: "..... .XXX. XXXXX XXXXX XXXXX .XXX. .....",
}
_PIECES = ("X X X X", ".X .X XX", "X. X. XX", "XX XX", "X. XX .X", "X. XX X.", ".X XX X.")  # I J L O S T Z, upright
_PIECE_CELL = 3
_DISC = " ".join(("X" * width).center(11, ".") for width in (5, 7, 9, 11, 11, 11, 11, 11, 9, 7, 5))


def from_art(art: str, top: int) -> Columns:
    rows = art.split()
    return [sum(1 << top + y for y, row in enumerate(rows) if row[x] == "X") for x in range(len(rows[0]))]


def icon_glyphs(cap_height: int) -> dict[str, Columns]:
    """Our own symbols, centred on the capital letters."""
    glyphs = {code: [*from_art(art, (cap_height + 1 - len(art.split())) // 2), 0] for code, art in _ART.items()}
    glyphs[icons.PIP] = [0b111, 0]
    for code, art in zip(icons.PIECES, _PIECES, strict=True):
        rows = ["".join(cell * _PIECE_CELL for cell in row) for row in art.split() for _ in range(_PIECE_CELL)]
        glyphs[code] = [0, *from_art(" ".join(rows), (BODY_HEIGHT - len(rows) + 1) // 2), 0]
    top = (cap_height - 10) // 2
    for code, letter in _BUTTON_LETTERS.items():
        hole = [0, 0, 0, *from_art(letter, top + 2), 0, 0, 0]
        glyphs[code] = [disc & ~cut for disc, cut in zip(from_art(_DISC, top), hole, strict=True)] + [0]
    return glyphs


def sample(font: ImageFont.FreeTypeFont, char: str, baseline: int, height: int) -> Columns:
    """One character of a font that was opened OVERSAMPLE times too large."""
    width = round(font.getlength(char) / OVERSAMPLE)
    image = Image.new("L", (max(width, 1) * OVERSAMPLE, height * OVERSAMPLE))
    ImageDraw.Draw(image).text((0, baseline * OVERSAMPLE), char, font=font, fill=255, anchor="ls")
    pixels = image.reduce(OVERSAMPLE).tobytes()
    return [sum(1 << y for y in range(height) if pixels[y * width + x] > 127) for x in range(width)]


def convert(source: Path, em: float, cap_height: int, height: int, wide: int) -> bytes:
    font = ImageFont.truetype(source, em * OVERSAMPLE)
    glyphs = {chr(code): sample(font, chr(code), cap_height, height) for code in range(32, 127)}
    glyphs |= icon_glyphs(cap_height)
    depth = (height + 7) // 8
    starts, columns = [], bytearray()
    for code in range(128):
        starts.append(len(columns) // depth)
        for column in glyphs.get(chr(code), []):
            columns += column.to_bytes(depth, "little")
    return struct.pack("<BBBB128H", VERSION, height, depth, wide, *starts) + columns


def wide_characters() -> list[str]:
    """All that any language needs beyond ASCII."""
    phrases = [words for code in text.codes() for words in languages.table(code).values()]
    phrases += [words for both in [*(PHRASES | REWORDED).values(), *friend_words.PHRASES.values()] for words in both]
    return sorted({char for words in phrases for char in words if char > "~"})


def wide_table(glyphs: dict[str, Columns], width: int) -> bytes:
    if len(glyphs) > WIDE_SLOTS * 9 // 10:
        raise SystemExit(f"{len(glyphs)} characters need a larger WIDE_SLOTS")
    side = (1 << width - 2) - 1
    box = [0, side, *[1 | 1 << width - 3] * (width - 4), side, 0]
    records = [[0, *box] for _ in range(WIDE_SLOTS)]
    for char, columns in glyphs.items():
        slot = ord(char)
        while records[slot % WIDE_SLOTS][0]:
            slot += 1
        records[slot % WIDE_SLOTS] = [ord(char), *(columns + [0] * width)[:width]]
    return b"".join(struct.pack(f"<{1 + width}H", *record) for record in records)


def from_bitmap(font: ImageFont.FreeTypeFont, char: str, side: int) -> Columns:
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((0, 0), char, font=font, fill=255)
    pixels = image.tobytes()
    return [sum(1 << y for y in range(side) if pixels[y * side + x]) for x in range(side)]


def embolden(columns: Columns) -> Columns:
    """Widen each stroke by a pixel, as the Latin ones are two wide, except where that would close a gap.

    It is for the large glyphs only. At 12 pixels most gaps are one pixel wide, and wider strokes look like blots.
    """
    thin = [0, *columns, 0]
    return [thin[x + 1] | thin[x] & ~thin[x + 2] for x in range(len(columns))]


def main(which: str, body_source: str, large_source: str) -> None:
    if which == "latin":
        (FOLDER / "body.bin").write_bytes(convert(Path(body_source), 56 / 3, 10, BODY_HEIGHT, BODY_WIDE))
        (FOLDER / "large.bin").write_bytes(convert(Path(large_source), 27, 15, 19, LARGE_WIDE))
        return
    chars = wide_characters()
    body, large = ImageFont.truetype(body_source, 12 * OVERSAMPLE), ImageFont.truetype(large_source, 16)
    body_glyphs = {char: sample(body, char, 10, BODY_HEIGHT) for char in chars}
    (FOLDER / "body-wide.bin").write_bytes(wide_table(body_glyphs, BODY_WIDE))
    large_glyphs = {char: embolden(from_bitmap(large, char, 16)) for char in chars}
    (FOLDER / "large-wide.bin").write_bytes(wide_table(large_glyphs, LARGE_WIDE))


if __name__ == "__main__":
    main(*sys.argv[1:])
