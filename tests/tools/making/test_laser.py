"""The laser sheets, read back with svgelements and measured with shapely."""

from collections import Counter
from itertools import combinations

import pytest
from shapely import Polygon
from svgelements import SVG, Path

from piece_shapes import letter_of

PIXELS_A_MM = 96 / 25.4
SETTINGS = [(15, 0.3, 0.15), (8, 1, 1), (22.5, 0, 0)]


def loops(file, layer):
    """The closed paths of a layer, in millimetres and with y running upwards."""
    paths = SVG.parse(str(file)).get_element_by_id(layer).select(lambda element: isinstance(element, Path))
    found = []
    for path in paths:
        assert (path.stroke.hex, path.fill.hex) == (("#ff0000", None) if layer == "cut" else (None, "#000000"))
        for loop in path.as_subpaths():
            assert loop[0].end == loop[-1].end
            found.append(Polygon([(step.end.x / PIXELS_A_MM, -step.end.y / PIXELS_A_MM) for step in loop]))
    return found


def size(polygon):
    left, bottom, right, top = polygon.bounds
    return sorted((right - left, top - bottom))


@pytest.mark.parametrize(("cell", "gap", "kerf"), SETTINGS)
def test_the_pieces_are_the_whole_set_at_true_size(make, cell, gap, kerf):
    sheet, _, _ = make("laser", "--cell", cell, "--gap", gap, "--kerf", kerf)
    cuts, marks = loops(sheet, "cut"), loops(sheet, "engrave")
    assert min(one.distance(other) for one, other in combinations(cuts, 2)) > 0.99
    by_pattern = Counter()
    for cut in cuts:
        letter = letter_of(cut, cell)
        cells = {"I": (1, 4), "O": (2, 2)}.get(letter, (2, 3))
        assert size(cut) == pytest.approx([side * cell - gap + kerf for side in cells], abs=0.005)
        pattern = round(sum(mark.area for mark in marks if cut.contains(mark)) / cell**2, 2)
        by_pattern[pattern, letter] += 1
    patterns = {pattern for pattern, _ in by_pattern} - {0}
    assert len(patterns) == 5
    assert by_pattern == Counter([(0, "T"), *((pattern, letter) for pattern in patterns for letter in "IJLOSTZ")])


@pytest.mark.parametrize(("cell", "gap", "kerf"), SETTINGS)
def test_the_frame_holds_twelve_cells_and_matches_the_base(make, cell, gap, kerf):
    _, frame, base = make("laser", "--cell", cell, "--gap", gap, "--kerf", kerf)
    hole, outside = loops(frame, "cut")
    assert size(hole) == pytest.approx([12 * cell + gap - kerf] * 2, abs=0.005)
    assert [size(cut) for cut in loops(base, "cut")] == [pytest.approx(size(outside), abs=0.005)]
    assert all((outside - hole).contains(mark) for mark in loops(frame, "engrave"))
    assert len(loops(base, "engrave")) == 1 + 10 * 10  # the grid, and the cells that it closes in


def test_by_default_each_sheet_fits_a_300_by_200_bed(make):
    for sheet in make("laser"):
        page = SVG.parse(str(sheet))
        assert page.width / PIXELS_A_MM < 300
        assert page.height / PIXELS_A_MM < 200
