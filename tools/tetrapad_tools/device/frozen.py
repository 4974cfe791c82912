"""The console's modules for building into MicroPython itself, where they run from flash and leave the heap free.

Fonts, languages and the board file stay files, which `tetrapad flash` copies as usual.
"""

from tetrapad_tools.device import build, manifest

STAMP_MODULE = "tetrapad_frozen"
FOLDER = "modules"
MANIFEST = "manifest.py"
_INSTRUCTIONS = f'include("$(PORT_DIR)/boards/manifest.py")\nfreeze_mpy("{FOLDER}")\n'


def for_freezing(board: str, arch: str | None) -> dict[str, bytes]:
    """What MicroPython's own build takes as its FROZEN_MANIFEST."""
    modules = {path: code for path, code in build.plain(board, arch, frozen=True).items() if path.endswith(".mpy")}
    label = f"STAMP = {stamp(board)!r}".encode()
    modules[STAMP_MODULE + ".mpy"] = build.compile_file(STAMP_MODULE + ".py", label, frozen=True)
    return {f"{FOLDER}/{path}": code for path, code in modules.items()} | {MANIFEST: _INSTRUCTIONS.encode()}


def beside(board: str) -> dict[str, bytes]:
    """The part of a build that a board with frozen modules still needs."""
    return {path: data for path, data in build.plain(board, None).items() if not path.endswith(".mpy")}


def stamp(board: str) -> str:
    """Tells the modules of one version of tetrapad from those of any other."""
    return manifest.digest(manifest.dump(manifest.entries(build.modules_among(build.source(board)))))
