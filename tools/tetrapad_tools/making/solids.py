"""Pieces and a tray for a 3D printer, as STL. Everything lies flat and needs no supports."""

import struct

import numpy as np
from manifold3d import Manifold, OpType

from tetrapad.pieces import COLOUR_NAMES, RED, WHITE
from tetrapad_tools.making import parts
from tetrapad_tools.making.parts import Part

MARK_DEPTH = 0.6
FLOOR = 2.0
WALL = 0.75  # as a share of a piece's thickness, so that fingers can reach the pieces at the edge


def models(cell: float, gap: float, thickness: float) -> dict[str, bytes]:
    """Each file's name and contents."""
    pieces = [part for row in parts.rows_of_pieces(cell, gap) for part in row]
    files = {}
    for colour in range(RED, WHITE + 1):
        own = [part for part in pieces if part.colour == colour]
        plate = [_solid(part, thickness) for part in parts.lay_out(filter(None, (own[:4], own[4:])))]
        files[f"pieces-{COLOUR_NAMES[colour]}.stl"] = _stl(Manifold.batch_boolean(plate, OpType.Add))
    tray = _solid(parts.base(cell), FLOOR) + _solid(parts.frame(cell, gap), FLOOR + WALL * thickness)
    return files | {"tray.stl": _stl(tray.translate((parts.RIM * cell, parts.RIM * cell, 0)))}


def _solid(part: Part, thickness: float) -> Manifold:
    solid = part.outline.extrude(thickness)
    if part.marks.is_empty():  # in manifold3d 3, extruding nothing is an error that empties whatever it touches
        return solid
    return solid - part.marks.extrude(2 * MARK_DEPTH).translate((0, 0, thickness - MARK_DEPTH))


def _stl(solid: Manifold) -> bytes:
    """Binary STL: a header, a count, and for each triangle its normal, its corners and two spare bytes."""
    mesh = solid.simplify(0.001).to_mesh()
    corners = np.asarray(mesh.vert_properties)[:, :3][np.asarray(mesh.tri_verts)]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    triangles = np.zeros(len(corners), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    triangles["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)
    triangles["corners"] = corners
    return struct.pack("<80sI", b"tetrapad, in millimetres", len(triangles)) + triangles.tobytes()
