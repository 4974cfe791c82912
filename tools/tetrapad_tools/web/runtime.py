"""Finds MicroPython's WebAssembly build: in a copy that the user names, in their cache, or through their own npm."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from tetrapad_tools import output
from tetrapad_tools.device.manifest import digest
from tetrapad_tools.errors import CommandError

VERSION = "1.27.0"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
DIGESTS = {
    "micropython.mjs": "c2be87e7ba24e3b47d133022b009a66bff07f4720aa23d816d216ef8cc47014c",
    "micropython.wasm": "06338c955b03c5700aa0069015d3e392d76836ef8e2ce25bedbe59b88ccd373c",
}
MOST_BYTES = 4 << 20  # far more than either file has
NPM_SECONDS = 120
OTHER_WAY = f"run `npm pack {PACKAGE}` on another computer and give its .tgz file to --runtime"


def cache_folder() -> Path:
    return user_cache_path("tetrapad", appauthor=False) / f"micropython-{VERSION}"


def get(copy: Path | None = None) -> dict[str, bytes]:
    """The runtime's files, by name. `copy` is the package's .tgz file, or a folder that it was unpacked into."""
    if copy:
        files = _read(copy, str(copy))
    else:
        with suppress(CommandError):  # not there yet, or damaged
            return _read(cache_folder(), "the cache")
        files = _fetch()
    with suppress(OSError):  # a cache that cannot be written costs only another download
        cache_folder().mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            output.write(cache_folder() / name, data, output.OURS)
    return files


def _fetch() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if not npm:
        raise CommandError(f"the page needs MicroPython from npm: install Node.js, which brings npm, or {OTHER_WAY}")
    print(f"Getting {PACKAGE} with npm. This happens only once.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        words = [npm, "pack", PACKAGE, "--ignore-scripts", "--fetch-retries=0", "--loglevel=error"]
        try:
            done = subprocess.run(
                words, cwd=folder, capture_output=True, text=True, errors="replace", timeout=NPM_SECONDS, check=False
            )
            reason = done.stderr.strip().partition("\n")[0] or "it wrote no file"
        except subprocess.TimeoutExpired:
            reason = f"no answer in {NPM_SECONDS} seconds"
        for archive in Path(folder).glob("*.tgz"):
            return _read(archive, "what npm fetched")
    raise CommandError(f"npm could not get MicroPython ({reason}): go online and try again, or {OTHER_WAY}")


def _read(copy: Path, called: str) -> dict[str, bytes]:
    if not copy.exists():
        raise CommandError(f"there is no file or folder {called}")
    try:
        files = {name: _from_folder(copy, name) if copy.is_dir() else _from_archive(copy, name) for name in DIGESTS}
    except (OSError, EOFError, KeyError, tarfile.TarError, zlib.error) as error:
        raise CommandError(f"{called} is not a copy of {PACKAGE}: it should hold {' and '.join(DIGESTS)}") from error
    for name, data in files.items():
        if digest(data) != DIGESTS[name]:
            raise CommandError(f"{called} is not a copy of {PACKAGE}: {name} is damaged, or of another version")
    return files


def _from_folder(folder: Path, name: str) -> bytes:
    with (folder / name).open("rb") as file:
        return file.read(MOST_BYTES)


def _from_archive(path: Path, name: str) -> bytes:
    with tarfile.open(path) as archive:
        file = archive.extractfile(f"package/{name}")
        return file.read(MOST_BYTES) if file else b""
