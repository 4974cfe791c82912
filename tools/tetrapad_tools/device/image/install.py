"""Puts an image on a board."""

import base64

from tetrapad_tools.device import build
from tetrapad_tools.device.image import link, pages, probe
from tetrapad_tools.device.inline import module_name
from tetrapad_tools.device.remote import SCRATCH, Remote
from tetrapad_tools.errors import CommandError

# Runs on the board, after the probe.
_HELPERS = """
def reserve(path, size):
    with open(path, "wb") as file:
        for start in range(0, size, 1024):
            file.write(b"\\xff" * min(size - start, 1024))

def fill(address, text):
    block, data = bytearray(bytearray_at(address, 4096)), binascii.a2b_base64(text)
    block[-len(data) :] = data
    Flash().writeblocks((address - addressof(Flash())) // 4096, block, 0)
"""

# All the modules together would not fit in the heap, so when it is half full they go as they do in the console.
TRIAL = """
def trial(path, names):
    import gc, tetrapad_image

    gc.collect()
    half = gc.mem_free() // 2
    try:
        tetrapad_image.image = tetrapad_image.Image(path)
        for name in names:
            __import__(name)
            gc.collect()
            if gc.mem_free() < half:
                from tetrapad_console import memory

                memory.release(())
    except Exception as error:
        return repr(error)
"""


def to_try(parts: link.Parts) -> list[str]:
    """The modules that a chip with native code may import."""
    paths = [path.removesuffix(".mpy") for path in parts if path.endswith(".mpy")]
    return [module_name(path) for path in paths if not path.endswith("_plain")]


def refuse_if_open(device: Remote) -> None:
    """MicroPython would crash if an image that it runs from were replaced."""
    if device.ask("import sys", "'tetrapad_image' in sys.modules"):
        raise CommandError("the board's boot.py imports tetrapad, so it cannot be replaced. Remove that import")


def is_ready(device: Remote) -> bool:
    """Whether the board's disk is littlefs, and nothing has imported the packages, as a boot.py might."""
    littlefs = "any(where == '/' and type(disk) is vfs.VfsLfs2 for disk, where in vfs.mount())"
    unused = f"not any(name in sys.modules for name in {[package.name for package in build.PACKAGES]})"
    return device.has_module("vfs") and device.ask("import sys, vfs", f"{littlefs} and {unused}")


def is_where_it_was_linked(device: Remote) -> bool:
    """Whether the board's image, which is whole, still suits its firmware and its blocks."""
    path = repr("/" + build.IMAGE)
    stamp, head = device.ask("from tetrapad_image import place_of", f"place_of({path})[1], open({path}, 'rb').read(32)")
    return bool(head.startswith(link.MARK + stamp.to_bytes(4, "little")))


class Installer:
    def __init__(self, device: Remote, parts: link.Parts, facts: probe.Facts) -> None:
        self._device = device
        self._parts = parts
        self._facts = facts
        self._blocks = link.blocks_for(parts, facts)

    def in_its_place(self) -> bytes:
        """What the board's image must hold to stay where it is. If it cannot stay, this is empty."""
        if self._device.size(build.IMAGE) != pages.file_size(self._blocks):
            return b""
        return link.linked(self._parts, self._facts, probe.place(self._device.ask, build.IMAGE))

    def write(self) -> bytes:
        """Replaces the image with one that has been read back, and whose modules have all run. Returns it.

        The contents depend on where littlefs puts the file. So the file is first written as erased flash, all ones,
        and then its blocks are programmed where they are, which only clears bits.
        """
        device = self._device
        for path in filter(device.exists, (build.IMAGE, SCRATCH)):  # a Pico W has no room for a second
            device.remove(path)
        device.ask(_HELPERS, f"reserve({SCRATCH!r}, {pages.file_size(self._blocks)})")
        place = probe.place(device.ask, SCRATCH)
        image = link.linked(self._parts, self._facts, place)
        for index, address in enumerate(place.addresses):
            data = image[pages.file_size(index) : pages.file_size(index + 1)]
            device.ask("", f"fill({address}, {base64.b64encode(data)!r})")
        device.check_scratch(build.IMAGE, image)
        if failure := device.ask(TRIAL, f"trial({'/' + SCRATCH!r}, {to_try(self._parts)})"):
            raise CommandError(f"the console does not run from {build.IMAGE}: {failure}. Flash again with --plain")
        device.move(SCRATCH, build.IMAGE)
        return image
