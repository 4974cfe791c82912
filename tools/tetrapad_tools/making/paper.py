"""A PDF with the font embedded, and the few things that our pages draw on it. On a page, y runs downwards."""

import re

from fpdf import FPDF
from manifold3d import CrossSection

from tetrapad import moves as mv
from tetrapad_console.gfx import theme
from tetrapad_tools.making import parts
from tetrapad_tools.making.lettering import BASELINE, FONT
from tetrapad_tools.making.parts import Part
from tetrapad_tools.making.words import WORDS
from tetrapad_tools.pictures.scene import EMPTY, GREY, GRID, INK, PAPER, PATTERN_SHADE, darker

MARGIN = 12.0
TOP = 28.0  # where a page starts, below its heading
MM_A_POINT = 25.4 / 72
LEADING = 1.45
# What no line may break inside: a word or one Chinese character, with the punctuation that clings to it.
_UNBROKEN = re.compile(r"[（「]*(?:[!-~−]+|.)[，。、；：）」！？*]* *")


class Paper:
    def __init__(self, title: str, language: str, size: str) -> None:
        self.words = WORDS[language]
        self.pdf = FPDF(format=size)
        self.pdf.set_title(self.words[title])
        self.pdf.set_lang(self.words["language"])
        self.pdf.set_auto_page_break(False)
        self.pdf.add_font("noto", fname=FONT)
        self.pdf.set_font("noto")
        self.width: float = self.pdf.w
        self.height: float = self.pdf.h

    def page(self, heading: str, note: str = "") -> None:
        self.pdf.add_page()
        self.text(heading, MARGIN, 14, 16)
        self.text(note, MARGIN, 22, 9, GREY)

    def text(self, text: str, x: float, y: float, points: float, colour: int = INK, align: float = 0) -> None:
        """One line, with its middle at `y`. `align` is the share of it that lies left of `x`."""
        self.pdf.set_font_size(points)
        self.pdf.set_text_color(_rgb(colour))
        if text:
            self.pdf.text(x - align * self.pdf.get_string_width(text), y - BASELINE * points * MM_A_POINT, text)

    def paragraph(self, text: str, x: float, y: float, width: float, points: float, align: float = 0) -> float:
        """Several lines, the first with its middle at `y`. Returns where the next line would go."""
        self.pdf.set_font_size(points)
        lines = [""]
        for word in _UNBROKEN.findall(text):
            if self.pdf.get_string_width((lines[-1] + word).rstrip()) > width:
                lines.append("")
            lines[-1] += word
        for line in lines:
            self.text(line.rstrip(), x + align * width, y, points, INK, align)
            y += LEADING * points * MM_A_POINT
        return y

    def box(self, x: float, y: float, width: float, height: float, fill: int = PAPER, line: int = INK) -> None:
        self._pen(fill, line, 0.25)
        self.pdf.rect(x, y, width, height, "DF")

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: int = INK) -> None:
        self._pen(PAPER, colour, 0.25)
        self.pdf.line(x1, y1, x2, y2)

    def shape(self, shape: CrossSection, x: float, y: float, fill: int) -> None:
        """Fill a flat shape, with its origin at (x, y)."""
        if shape.is_empty():
            return
        with self.pdf.new_path() as path:
            path.style.fill_color, path.style.stroke_color = f"#{fill:06x}", None
            for (first_x, first_y), *others in shape.to_polygons():
                path.move_to(float(x + first_x), float(y - first_y))
                for other_x, other_y in others:
                    path.line_to(float(x + other_x), float(y - other_y))
                path.close()

    def piece(self, part: Part, x: float, y: float, face: int = 0, edge: float = 0.3) -> None:
        """A piece in its own colour, or in `face`, with a dark edge inside its outline."""
        face = face or theme.PIECES[part.colour] or theme.BACK
        self.shape(part.outline, x, y, INK)
        self.shape(parts.grown(part.outline, -edge), x, y, face)
        self.shape(part.marks, x, y, darker(face, PATTERN_SHADE))

    def grid(self, x: float, y: float, columns: int, rows: int, cell: float) -> None:
        """Empty cells, with their lower left corner at (x, y)."""
        for column in range(columns):
            for row in range(1, rows + 1):
                self.box(x + column * cell, y - row * cell, cell, cell, EMPTY, darker(GRID, 85))

    def placement(self, move: int, x: float, y: float, cell: float, face: int = 0, edge: float = 0.3) -> None:
        """A piece on such a grid. Face down, it shows no colour."""
        shown = mv.with_colour(move, 0) if mv.face_of(move) else move
        self.piece(parts.piece(shown, cell, cell / 20), x, y, face, edge)

    def finish(self) -> bytes:
        return bytes(self.pdf.output())

    def _pen(self, fill: int, line: int, width: float) -> None:
        self.pdf.set_fill_color(_rgb(fill))
        self.pdf.set_draw_color(_rgb(line))
        self.pdf.set_line_width(width)


def _rgb(colour: int) -> tuple[int, ...]:
    return tuple(colour.to_bytes(3, "big"))
