"""Scenes as pixels."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tetrapad_tools.pictures.scene import Rectangle, Scene

MOVE_MS = 600
END_MS = 3000

_font = cache(ImageFont.load_default)


def draw(scene: Scene, scale: int = 1) -> Image.Image:
    image = Image.new("RGB", (scene.width * scale, scene.height * scale))
    pen = ImageDraw.Draw(image)
    for shape in scene.shapes:
        x, y, colour = shape.x * scale, shape.y * scale, f"#{shape.colour:06x}"
        if isinstance(shape, Rectangle):
            pen.rectangle((x, y, x + shape.width * scale - 1, y + shape.height * scale - 1), colour)
        else:
            pen.text((x, y), shape.text, colour, _font(shape.size * scale), anchor="mm")
    return image


def animate(scenes: Iterable[Scene], path: Path) -> None:
    first, *rest = (
        draw(scene).quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE) for scene in scenes
    )
    durations = [MOVE_MS] * len(rest) + [END_MS]
    first.save(path, "GIF", save_all=True, append_images=rest, duration=durations if rest else END_MS, loop=0)
