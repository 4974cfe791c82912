"""Decides which parts of a build go into the image, and which files go beside it."""

import contextlib

from tetrapad_tools.device import build
from tetrapad_tools.device.image import mpy, pages
from tetrapad_tools.device.image.link import Modules
from tetrapad_tools.device.image.probe import LOADER
from tetrapad_tools.device.manifest import Files

# The notice that the image cannot be used must reach the screen without it.
_FOR_THE_NOTICE = tuple(f"tetrapad_console/hal/{name}.mpy" for name in ("__init__", "clock", "dma", "panel"))
_REDIRECT = b'\n__path__ = __import__("tetrapad_image").folder(__name__)\n'


def divided(files: Files) -> tuple[Modules, dict[str, bytes]]:
    """The image's modules, and the files beside it, in their order. Importing either package opens the image."""
    beside = {
        build.IMAGE_LOADER: build.compile_file(LOADER, build.script(LOADER).read_bytes()),
        build.IMAGE_NOTICE: build.compile_file(build.STAND_IN, build.script(build.STAND_IN).read_bytes()),
    }
    packages = {f"{package.name}/__init__.mpy": package for package in build.PACKAGES}
    modules = {}
    for path, data in files.items():
        if package := packages.get(path):
            beside[path] = build.compile_file(package.name, (package / "__init__.py").read_bytes() + _REDIRECT)
            continue
        if path.endswith(".mpy"):
            with contextlib.suppress(mpy.UnsupportedError):
                modules[path] = mpy.read(data, pages.LARGEST)
        if path not in modules or path in _FOR_THE_NOTICE:
            beside[path] = data
    return modules, beside
