"""Scenes as pixels."""

import unicodedata
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont
from pylopdf_fonts_zh_tw import sans_path

from tetrapad_tools.pictures.scene import Rectangle, Scene


def draw(scene: Scene, scale: int = 1) -> Image.Image:
    image = Image.new("RGB", (scene.width * scale, scene.height * scale))
    for shape in scene.shapes:
        x, y, colour = shape.x * scale, shape.y * scale, tuple(shape.colour.to_bytes(3, "big"))
        if isinstance(shape, Rectangle):
            image.paste(colour, (x, y, x + shape.width * scale, y + shape.height * scale))
        else:
            mask = _lettering(unicodedata.normalize("NFC", shape.text), shape.size * scale)
            image.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)
    return image


@lru_cache(maxsize=1024)
def _lettering(text: str, size: int) -> Image.Image:
    """A label, centred on a mask. An animation repeats the same ones in every frame."""
    font = ImageFont.truetype(sans_path(), size)
    middle = int(font.getlength(text)) // 2 + 2, size
    mask = Image.new("L", (2 * middle[0], 2 * middle[1]))
    ImageDraw.Draw(mask).text((middle[0], size + size * 7 // 20), text, 255, font, anchor="ms")
    return mask
