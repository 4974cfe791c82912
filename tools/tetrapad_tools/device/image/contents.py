"""Decides which parts of a build go into the image, and which files go beside it."""

import contextlib

from tetrapad_tools.device import build
from tetrapad_tools.device.image import mpy, pages
from tetrapad_tools.device.image.link import Parts
from tetrapad_tools.device.image.probe import LOADER
from tetrapad_tools.device.manifest import Files

# The notice that the image cannot be used must reach the screen without it.
_FOR_THE_NOTICE = tuple(f"tetrapad_console/hal/{name}.mpy" for name in ("__init__", "clock", "dma", "panel"))
_READ_WHOLE = tuple(f"tetrapad_console/gfx/fonts/{name}.bin" for name in ("body", "large"))
# Only main.py may show the notice, which never ends: while a boot.py runs, the board has no USB.
_OR_ELSE = b'if not __import__("tetrapad_image").opens():\n    import tetrapad_incomplete\n\n'
_REDIRECT = b'\n__path__ = __import__("tetrapad_image").path_of(__name__)\n'


def divided(files: Files) -> tuple[Parts, dict[str, bytes]]:
    """The image's parts, and the files beside it, in their order. Importing either package opens the image."""
    beside = {
        build.IMAGE_LOADER: build.compile_file(LOADER, build.script(LOADER).read_bytes()),
        build.IMAGE_NOTICE: build.compile_file(build.STAND_IN, build.script(build.STAND_IN).read_bytes()),
    }
    packages = {f"{package.name}/__init__.mpy": package for package in build.PACKAGES}
    parts: dict[str, mpy.Module | bytes] = {}
    for path, data in files.items():
        if package := packages.get(path):
            beside[path] = build.compile_file(package.name, (package / "__init__.py").read_bytes() + _REDIRECT)
            continue
        if path.endswith(".mpy"):
            with contextlib.suppress(mpy.UnsupportedError):
                parts[path] = mpy.read(data)
        elif path in _READ_WHOLE and len(data) < pages.LARGEST:
            parts[path] = data
        if path == build.MAIN:
            beside[path] = _OR_ELSE + data
        elif path not in parts or path in _FOR_THE_NOTICE:
            beside[path] = data
    return parts, beside
