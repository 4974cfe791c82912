"""Small pictures, twelve pixels square. Each is written as twelve words, a letter for each pixel's colour."""

from tetrapad_console.gfx.theme import PIECES, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas

SIDE = 12
_COLOURS = {
    ord(letter): rgb(colour)
    for letter, colour in zip("roygbwksnp", PIECES[1:] + (0x101018, 0x98A8C4, 0x986038, 0xFFA0B0))
}


def draw(canvas: "Canvas", picture: bytes, place: "tuple[int, int]", scale: int, shadow: int = 0) -> None:
    """`place` is the top left corner. With a `shadow` colour, only the picture's outline shows."""
    x, y = place
    for start in range(0, len(picture), SIDE + 1):
        if canvas.shows(y, scale):
            left = 0
            for right in range(1, SIDE + 1):
                letter = picture[start + left]
                if right == SIDE or picture[start + right] != letter:
                    if letter in _COLOURS:
                        canvas.fill(x + left * scale, y, (right - left) * scale, scale, shadow or _COLOURS[letter])
                    left = right
        y += scale
