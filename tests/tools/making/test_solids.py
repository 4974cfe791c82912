"""The STL files, read back with trimesh."""

import numpy as np
import pytest
import trimesh
from shapely import Polygon, union_all

from piece_shapes import letter_of


def footprint(mesh):
    underside = mesh.triangles[np.all(mesh.triangles[:, :, 2] == 0, axis=1)]
    return union_all([Polygon(corners[:, :2]) for corners in underside])


@pytest.mark.parametrize(("cell", "gap", "thickness"), [(15, 0.3, 4), (8, 1, 2), (17.3, 0, 20), (50, 0.1, 3.3)])
def test_every_file_is_watertight_and_true_to_size(make, cell, gap, thickness):
    files = make("stl", "--cell", cell, "--gap", gap, "--thickness", thickness)
    meshes = {file.stem: trimesh.load_mesh(file) for file in files}
    for name, mesh in meshes.items():
        assert (mesh.is_watertight, mesh.is_winding_consistent, mesh.volume > 0) == (True, True, True), name
        assert mesh.bounds[0] == pytest.approx([0, 0, 0], abs=1e-4)

    tray = meshes.pop("tray")
    assert tray.euler_number == 2  # one body, with no hole through it
    floor = tray.vertices[np.isclose(tray.vertices[:, 2], 2)]
    assert np.ptp(floor, axis=0)[:2] == pytest.approx([12 * cell + gap] * 2, abs=1e-3)
    assert 2 < tray.extents[2] < 2 + thickness

    letters = {}
    for name, mesh in meshes.items():
        # The undersides are whole, so that backs look alike.
        whole = footprint(mesh)
        backs = getattr(whole, "geoms", [whole])
        letters[name] = "".join(
            letter_of(back, cell) for back in sorted(backs, key=lambda back: (-round(back.bounds[1]), back.bounds[0]))
        )
        assert mesh.extents[2] == pytest.approx(thickness)
        for back in backs:
            edges = 8 if letter_of(back, cell) == "O" else 10
            assert back.area == pytest.approx(4 * cell**2 - edges * cell * gap / 2 + gap**2, rel=1e-4)
    colours = ("red", "orange", "yellow", "green", "blue")
    assert letters == {f"pieces-{colour}": "JLOSTZI" for colour in colours} | {"pieces-white": "T"}
    assert len({round(mesh.volume, 1) for mesh in meshes.values()}) == 6  # each colour has its own pattern
