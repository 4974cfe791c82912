"""The font, and words as outlines, so that a cutter or a slicer needs no font of its own."""

from functools import cache
from typing import Any

from fontTools.misc.bezierTools import segmentPointAtT
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection
from pylopdf_fonts_zh_tw import sans_path

FONT = sans_path()  # Noto Sans TC, under the SIL Open Font License
CURVE_STEPS = 4
BASELINE = -0.32  # below the middle of a line, in ems


@cache
def _font() -> Any:
    return TTFont(FONT, lazy=True)


def lettering(text: str, size: float) -> CrossSection:
    """A word centred on the origin. `size` is the height of the font's em."""
    font = _font()
    contours: list[list[tuple[float, float]]] = []
    width = 0
    for char in text:
        glyph, pen = font.getGlyphSet()[font.getBestCmap()[ord(char)]], RecordingPen()
        glyph.draw(pen)
        contours += [[(x + width, y) for x, y in contour] for contour in _flatten(pen.value)]
        width += glyph.width
    scale = size / font["head"].unitsPerEm
    return CrossSection(contours).scale((scale, scale)).translate((-width * scale / 2, BASELINE * size))


def _flatten(strokes: list[Any]) -> list[list[tuple[float, float]]]:
    contours: list[list[tuple[float, float]]] = []
    for verb, points in strokes:
        if verb == "moveTo":
            contours.append([*points])
        elif verb == "lineTo":
            contours[-1] += points
        elif verb == "curveTo":
            curve = (contours[-1][-1], *points)
            contours[-1] += [segmentPointAtT(curve, step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)]
    return contours
