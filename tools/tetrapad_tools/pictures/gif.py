"""Scenes as an animated GIF, encoded a frame at a time. Pillow's `save_all` would hold every frame in memory."""

from collections.abc import Iterable

from PIL import GifImagePlugin, Image, ImageChops

from tetrapad_tools.pictures import raster
from tetrapad_tools.pictures.scene import Scene, palette

MOVE_MS = 600
END_MS = 3000
UNCHANGED = 255  # the transparent index
KEEP_FRAME = 1  # the disposal method that draws each frame over the last
TRAILER = b";"


def animate(scenes: Iterable[Scene], count: int) -> bytes:
    # With one palette for all the frames, each needs to hold only the pixels that changed.
    colours = Image.new("P", (1, 1))
    colours.putpalette(b"".join(colour.to_bytes(3, "big") for colour in palette()))
    chunks: list[bytes] = []
    previous = None
    for number, scene in enumerate(scenes, 1):
        frame = raster.draw(scene).quantize(palette=colours, dither=Image.Dither.NONE)
        patch, box = frame.copy(), (0, 0, *frame.size)
        if previous is None:
            patch.putpalette(bytes(colours.getpalette() or ()).ljust(3 * 256, b"\0"))
            chunks += GifImagePlugin.getheader(patch, info={"loop": 0})[0]
        else:
            changes = ImageChops.difference(frame, previous)
            patch.paste(UNCHANGED, mask=changes.point([255] + [0] * 255, "1"))
            box = changes.getbbox() or (0, 0, 1, 1)
        duration = END_MS if number == count else MOVE_MS
        chunks += GifImagePlugin.getdata(
            patch.crop(box), box[:2], duration=duration, transparency=UNCHANGED, disposal=KEEP_FRAME
        )
        previous = frame
    return b"".join(chunks) + TRAILER
