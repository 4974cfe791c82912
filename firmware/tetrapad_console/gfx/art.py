"""Small pictures, twelve pixels square. Each is written as twelve words, a letter for each pixel's colour."""

from tetrapad_console.gfx.theme import PIECES, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas

SIDE = 12
_LETTERS = b"roygbwksnp"  # the pieces' colours, then black, steel, brown and pink. Any other is clear
_COLOURS = tuple(rgb(colour) for colour in PIECES[1:] + (0x101018, 0x98A8C4, 0x986038, 0xFFA0B0))


def draw(canvas: "Canvas", picture: bytes, place: "tuple[int, int]", scale: int, shadow: int = 0) -> None:
    """`place` is the top left corner. With a `shadow` colour, only the picture's outline shows."""
    x, y = place
    for start in range(0, len(picture), SIDE + 1):
        if canvas.shows(y, scale):
            left = 0
            for right in range(1, SIDE + 1):
                if right == SIDE or picture[start + right] != picture[start + left]:
                    index = _LETTERS.find(picture[start + left : start + left + 1])
                    if index >= 0:
                        canvas.fill(x + left * scale, y, (right - left) * scale, scale, shadow or _COLOURS[index])
                    left = right
        y += scale
