"""Questions about the cells of one colour. `colour_viper` is its native twin."""

from tetrapad.kernels.bits import BOARD, beside, bits_at, count
from tetrapad.pieces import CELLS, SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_CELLS = [bits_at(cells) for cells in CELLS]
_FRAME = beside(BOARD) & ~BOARD


def edge_points(own: "array[int]", move: int) -> int:
    """The cell edges that a piece would share with these cells, less those on the frame."""
    cells = int.from_bytes(own, "little")
    piece = _CELLS[SHAPES[move >> 8 & 63]] << (move & 255)
    sides = (piece << 1, piece >> 1, piece << 16, piece >> 16)
    return sum([count(side & cells) - count(side & _FRAME) for side in sides])


def territory(free: "array[int]", own: "array[int]", room: "array[int]", near: "array[int]") -> int:
    """How much space a colour has to grow into by its corners: the cells within reach, of which near ones count more.

    `room` gets the free cells that share no edge with the colour, and `near` those of them that meet it at a corner.
    """
    cells = int.from_bytes(own, "little")
    allowed = int.from_bytes(free, "little") & ~beside(cells)
    reached = (cells << 15 | cells << 17 | cells >> 15 | cells >> 17) & allowed
    for rank in range(1, 13):
        room[rank] = allowed >> 16 * rank & 0xFFFF
        near[rank] = reached >> 16 * rank & 0xFFFF
    total = 0
    reached = beside(reached) & allowed  # a corner that leads nowhere counts for nothing
    for _ in range(3):
        reached = (reached | beside(reached)) & allowed
        total += count(reached)
    return total
