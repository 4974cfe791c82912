"""Bitmap fonts.

A font file is four bytes (version, height, bytes a column, 0), then the number of the first column of each of 128
characters as 16-bit words, then the columns. Bit 0 of a column is its top pixel. All is little-endian.
"""

from tetrapad_console.gfx.kernels import measure

VERSION = 1
_FOLDER = __file__[: __file__.rindex("font.")] + "fonts/"


class Font:
    def __init__(self, name: str) -> None:
        with open(_FOLDER + name + ".bin", "rb") as file:
            self.data = file.read()
        self.height = self.data[1]

    def width(self, text: str) -> int:
        return measure(self.data, text)

    def wrap(self, text: str, width: int) -> "list[str]":
        """Break text at spaces and after hyphens, into lines no wider than `width`."""
        lines = [""]
        for word in text.split(" "):
            space, rest = " ", word
            while rest:
                cut = rest.find("-", 1) + 1 or len(rest)
                part, rest = rest[:cut], rest[cut:]
                if not lines[-1]:
                    lines[-1] = part
                elif self.width(lines[-1] + space + part) <= width:
                    lines[-1] += space + part
                else:
                    lines.append(part)
                space = ""
        return lines

    def shorten(self, text: str, width: int) -> str:
        """Text of unknown length, cut to fit."""
        if self.width(text) <= width:
            return text
        text = text[:80]
        while text and self.width(text + "...") > width:
            text = text[:-1]
        return text + "..."


BODY = Font("body")
LARGE = Font("large")
LINE = 14  # from one line of body text to the next
