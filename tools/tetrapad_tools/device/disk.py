"""Images of the littlefs file system that stock MicroPython keeps in a Pico's flash."""

import posixpath

from littlefs import LittleFS, UserContext

from tetrapad_tools.device.manifest import Files

BLOCK = 4096
ERASED = b"\xff"
BLOCKS = 352
END = 2 * 1024 * 1024  # it fills the top of the flash
START = END - BLOCKS * BLOCK


def pack(files: Files) -> bytes:
    image = bytearray(ERASED * (END - START))
    system = _file_system(image)
    system.format()
    system.mount()
    for path, data in files.items():
        system.makedirs(posixpath.dirname(path), exist_ok=True)
        with system.open(path, "wb") as file:
            file.write(data)
    system.unmount()
    return bytes(image)


def unpack(image: bytes) -> dict[str, bytes]:
    system = _file_system(bytearray(image))
    system.mount()
    files = {}
    for folder, _, names in system.walk("/"):
        for name in names:
            path = posixpath.join(folder, name)
            with system.open(path, "rb") as file:
                files[path.lstrip("/")] = file.read()
    return files


def _file_system(image: bytearray) -> LittleFS:
    return LittleFS(
        context=UserContext(buffer=image),
        mount=False,
        block_size=BLOCK,
        block_count=BLOCKS,
        read_size=32,
        prog_size=256,
        cache_size=1024,  # as MicroPython's, since it decides which small files are stored inside their folder
    )
