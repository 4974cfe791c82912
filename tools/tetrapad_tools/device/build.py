"""Makes the files that go on a device.

The packages go at the top of its file system, not in /lib: the import search looks there first, and each miss on
littlefs delays the home screen.
"""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import mpy_cross

import tetrapad
import tetrapad_console
from tetrapad_tools import boards, languages
from tetrapad_tools.device import manifest
from tetrapad_tools.device.squeeze import Squeezer
from tetrapad_tools.device.targets import TARGETS
from tetrapad_tools.errors import CommandError

MAIN = "main.py"
BOARD = "tetrapad_board.py"
MIP_PACKAGE = "package.json"
PACKAGES = tuple(Path(package.__path__[0]) for package in (tetrapad, tetrapad_console))
TOP_LEVEL = (MAIN, BOARD, *(package.name for package in PACKAGES))
LANGUAGES = "tetrapad_console/lang/"
NATIVE_SUFFIX = "_viper.py"


def script(name: str) -> Path:
    """One of the scripts at the top of `firmware/`, which a wheel keeps among its data."""
    installed = Path(__file__).parent.parent / "data" / name
    return installed if installed.exists() else PACKAGES[-1].parent / name


def for_board(board: str) -> dict[str, bytes]:
    """The compiled files, with native code for the chip that the board file names."""
    return compiled(board, TARGETS[boards.load(board).CHIP].arch)


def compiled(board: str, arch: str | None) -> dict[str, bytes]:
    """The compiled files. With no `arch` the native modules are left out, and their plain twins run."""
    files = {}
    sources = source(board)
    squeezer = Squeezer(sources)
    for path, data in sources.items():
        if path in (MAIN, BOARD) or not path.endswith(".py"):
            files[path] = data
        elif path.startswith(LANGUAGES):
            if not Path(path).name.startswith(("_", "draft")):
                files[path.removesuffix(".py") + ".bin"] = languages.packed(Path(path).stem)
        elif not path.endswith(NATIVE_SUFFIX):
            files[path.removesuffix(".py") + ".mpy"] = _compile(path, _squeezed(squeezer, path, data))
        elif arch:
            files[path.removesuffix(".py") + ".mpy"] = _compile(path, data, f"-march={arch}")
    return files


def source(board: str) -> dict[str, bytes]:
    """The files as they are written. `main.py` comes last, so that copying in order starts nothing too early."""
    boards.load(board)  # a broken board file is better reported here than on a blank screen
    files = {BOARD: boards.path(board).read_bytes()}
    for package in PACKAGES:
        files |= {file.relative_to(package.parent).as_posix(): file.read_bytes() for file in _shipped(package)}
    return files | {MAIN: script(MAIN).read_bytes()}


def mip_package(files: manifest.Files) -> bytes:
    urls = [[path, path] for path in (manifest.NAME, *files)]
    return json.dumps({"urls": urls, "version": tetrapad.__version__}, indent=2).encode() + b"\n"


def _shipped(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith((".", "__pycache__")) or entry.name.endswith((".pyi", "py.typed", "~")):
            continue
        if entry.is_dir():
            yield from _shipped(entry)
        else:
            yield entry


def _squeezed(squeezer: Squeezer, path: str, code: bytes) -> bytes:
    try:
        return squeezer.squeeze(path)
    except SyntaxError:
        return code  # for mpy-cross to say where


@cache
def _compile(path: str, code: bytes, *options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        plain, output = Path(folder, "in.py"), Path(folder, "out.mpy")
        plain.write_bytes(code)
        process = mpy_cross.run(
            *options, "-O3", "-s", path.rpartition("/")[2], "-o", output, plain, stderr=subprocess.PIPE, text=True
        )
        _, complaint = process.communicate()
        if process.returncode:
            reason = " ".join(complaint.replace(str(plain), path).split()).removeprefix(
                "Traceback (most recent call last): "
            )
            raise CommandError(f"MicroPython cannot compile {path}: {reason}")
        return output.read_bytes()
