"""Scenes as pixels."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tetrapad_tools.pictures.scene import Rectangle, Scene, palette

MOVE_MS = 600
END_MS = 3000


def draw(scene: Scene, scale: int = 1) -> Image.Image:
    image = Image.new("RGB", (scene.width * scale, scene.height * scale))
    for shape in scene.shapes:
        x, y, colour = shape.x * scale, shape.y * scale, tuple(shape.colour.to_bytes(3, "big"))
        if isinstance(shape, Rectangle):
            image.paste(colour, (x, y, x + shape.width * scale, y + shape.height * scale))
        else:
            mask = _lettering(shape.text, shape.size * scale)
            image.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)
    return image


@lru_cache(maxsize=1024)
def _lettering(text: str, size: int) -> Image.Image:
    """A label, centred on a mask. An animation repeats the same ones in every frame."""
    font = ImageFont.load_default(size)
    middle = int(font.getlength(text)) // 2 + 2, size
    mask = Image.new("L", (2 * middle[0], 2 * middle[1]))
    ImageDraw.Draw(mask).text(middle, text, 255, font, anchor="mm")
    return mask


def animate(scenes: Iterable[Scene], path: Path) -> None:
    # With one palette for all the frames, each needs to hold only the pixels that changed.
    colours = Image.new("P", (1, 1))
    colours.putpalette(b"".join(colour.to_bytes(3, "big") for colour in palette()))
    first, *rest = (draw(scene).quantize(palette=colours, dither=Image.Dither.NONE) for scene in scenes)
    durations = [MOVE_MS] * len(rest) + [END_MS]
    first.save(path, "GIF", save_all=True, append_images=rest, duration=durations if rest else END_MS, loop=0)
