"""A file system that holds an image already, for a MicroPython that is emulated."""

from collections.abc import Callable

from tetrapad_tools.device import build
from tetrapad_tools.device.image import contents, link, pages, probe
from tetrapad_tools.device.manifest import Files


def with_image(files: Files, ask: probe.Ask, insert: Callable[[Files], None]) -> dict[str, bytes]:
    """What `tetrapad flash` would make of a build. `insert` gives a disk of these files to the one who is asked.

    The image is linked for the blocks that `disk.pack` gives it, which do not depend on the other files.
    """
    parts, beside = contents.divided(files)
    facts = probe.facts(ask)
    if not facts:
        return dict(files)
    blocks = link.blocks_for(parts, facts)
    insert({build.IMAGE: pages.ERASED * pages.file_size(blocks)})
    return beside | {build.IMAGE: link.linked(parts, facts, probe.place(ask, build.IMAGE))}
