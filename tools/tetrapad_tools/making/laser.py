"""Sheets for a laser cutter, as SVG."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from manifold3d import CrossSection

from tetrapad_tools.making import parts
from tetrapad_tools.making.parts import Part

MARGIN = 0.5
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
# Engraving comes first, since a part may shift once it is cut free. Many drivers cut only along a red hairline.
ENGRAVE = {"fill": "#000000", "fill-rule": "evenodd", "stroke": "none"}
CUT = {"fill": "none", "stroke": "#ff0000", "stroke-width": "0.025"}


def sheets(cell: float, gap: float, kerf: float) -> dict[str, bytes]:
    """Each file's name and contents."""
    upright = parts.lay_out(parts.rows_of_pieces(cell, gap))
    lengthwise = [Part(part.outline.rotate(90), part.marks.rotate(90)) for part in upright]  # as beds are
    return {
        "pieces.svg": _sheet(lengthwise, kerf),
        "frame.svg": _sheet([parts.frame(cell, gap)], kerf),
        "base.svg": _sheet([parts.base(cell)], kerf),
    }


def _sheet(laid: list[Part], kerf: float) -> bytes:
    # The beam burns away half its width on each side of its path, so the path runs that far outside the part.
    cuts = [parts.grown(part.outline, kerf / 2) for part in laid]
    left, bottom, right, top = parts.grown(parts.union(cuts).hull(), MARGIN).bounds()
    width, height = f"{right - left:.3f}", f"{top - bottom:.3f}"
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "xmlns:inkscape": INKSCAPE})
    root.attrib |= {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    for name, style, shapes in (("engrave", ENGRAVE, [part.marks for part in laid]), ("cut", CUT, cuts)):
        layer = SubElement(root, "g", {"id": name, "inkscape:groupmode": "layer", "inkscape:label": name})
        for shape in shapes:
            if not shape.is_empty():
                SubElement(layer, "path", style, d=_path(shape, left, top))
    indent(root)
    svg: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return svg + b"\n"


def _path(shape: CrossSection, left: float, top: float) -> str:
    """Holes come first: a part that is cut out before its hole can drop."""
    loops = sorted(shape.to_polygons(), key=lambda loop: loop[:, 0].max() - loop[:, 0].min())
    return " ".join("M " + " L ".join(f"{x - left:.3f},{top - y:.3f}" for x, y in loop) + " Z" for loop in loops)
