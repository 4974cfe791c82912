"""Installs the firmware on a board, so that no file of the user's is lost and a pulled cable does no harm."""

import itertools
import posixpath
import re
from collections.abc import Callable, Iterable
from types import ModuleType

from tetrapad_tools import boards
from tetrapad_tools.device import build, frozen, manifest, remote
from tetrapad_tools.device.pull import SAVES
from tetrapad_tools.device.remote import Firmware, Remote
from tetrapad_tools.device.targets import TARGETS
from tetrapad_tools.errors import CommandError
from tetrapad_tools.kiosk.options import Changes

OLDEST = (1, 23)
MPY_VERSION, MPY_NATIVE_VERSION = 6, 3
# By the number in `sys.implementation._mpy`, for the chips that we know.
ARCHES = {4: "armv6m", 5: "armv7m", 6: "armv7em", 7: "armv7emsp", 8: "armv7emdp", 10: "xtensawin", 11: "rv32imc"}
# Until the last step of an install this is main.py. It is small enough for littlefs to give it no block of its own.
STAND_IN = b'print("tetrapad: flashing was cut short")\nimport tetrapad_incomplete\n'
# Version 0.1.0 wrote these, and they are ours even if mip or a pulled cable has left them off its list.
FORMER_FILES = ("tetrapad_image.bin", "tetrapad_image.mpy", "tetrapad_incomplete.mpy")
FOLDER_BLOCKS = 2
BLOCK_POINTERS = 8  # the bytes that littlefs takes from each block of a file, on average

Report = Callable[[str], None]


def flash(board: str | None, port: str, report: Report, saves: Changes | None = None, plain: bool = False) -> None:
    """With no `board`, a device keeps its board file, or gets the default if it has none. `plain` means no bundle."""
    name = board or boards.DEFAULT
    chip = boards.load(name).CHIP
    with remote.connect(port, TARGETS[chip]) as device:
        firmware = device.firmware()
        check_firmware(firmware, chip)
        report(f"MicroPython {_dotted(firmware.version)} on {firmware.machine}")
        device.prepare()
        keeping = not board and device.exists(build.BOARD)
        check_chip(firmware, installed_board(device).CHIP if keeping else chip)
        files = _files_for(device, name, native_arch(firmware), plain)
        if keeping:
            del files[build.BOARD]
            report("keeping its board file")
        elif not board:
            report(f"it has no board file, so it gets {name}'s. Choose another with --board")
        install(device, files, report)
        change_saves(device, saves or {}, report)
        device.restart()


def installed_board(device: Remote) -> ModuleType:
    """The device's own board file, checked. It is run there, since anyone may have edited it."""
    board = ModuleType("installed")
    try:
        vars(board).update(device.values(build.BOARD, boards.FACTS))
        return boards.checked(board, build.BOARD)
    except CommandError as error:
        raise CommandError(f"{error}. Mend it on the board, or run `tetrapad flash --board NAME`") from error


def check_firmware(firmware: Firmware, chip: str) -> None:
    """Refuses firmware that cannot run the console. `chip` is for when it does not say what it runs on."""
    target = TARGETS.get(_chip_name(firmware.machine), TARGETS[chip])
    if firmware.name != "micropython":
        raise CommandError(f"the board runs {firmware.name}. Install MicroPython from {target.firmware_url}")
    if firmware.version < OLDEST:
        raise CommandError(
            f"MicroPython {_dotted(firmware.version)} is too old. "
            f"Install {_dotted(OLDEST)} or later from {target.firmware_url}"
        )
    if firmware.mpy & 0xFF != MPY_VERSION:
        raise CommandError(
            f"MicroPython {_dotted(firmware.version)} cannot load our compiled files. "
            "Update tetrapad, or copy over the output of `tetrapad build --source`"
        )


def check_chip(firmware: Firmware, chip: str) -> None:
    """Refuses a chip whose pins are not the board file's."""
    found = TARGETS.get(_chip_name(firmware.machine))
    if not found or found.pinout != TARGETS[chip].pinout:
        raise CommandError(
            f"the board is a {firmware.machine}, but the board file is for an {chip.upper()}. "
            "Choose another with --board"
        )


def native_arch(firmware: Firmware) -> str | None:
    """The kind of native code that the board can load from us, if any."""
    return ARCHES.get(firmware.mpy >> 10 & 0x0F) if firmware.mpy >> 8 & 3 == MPY_NATIVE_VERSION else None


def _files_for(device: Remote, board: str, arch: str | None, plain: bool) -> dict[str, bytes]:
    built_in = device.stamp(frozen.STAMP_MODULE)
    if built_in is None:
        return build.plain(board, arch) if plain else build.compiled(board, arch)
    if built_in != frozen.stamp(board):
        raise CommandError(
            "the board's MicroPython has another version of tetrapad built in. "
            "Build it again from `tetrapad build --frozen`, or install stock MicroPython"
        )
    return frozen.beside(board)


def install(device: Remote, files: manifest.Files, report: Report) -> None:
    """If `files` has no board file, the device's stays as it is, and so does the record of whose it is."""
    present = device.digests((*build.TOP_LEVEL, *FORMER_FILES))
    listed = manifest.parse(device.read(manifest.NAME)) if device.exists(manifest.NAME) else set()
    wanted = manifest.entries(files)
    if build.BOARD not in files:
        del present[build.BOARD]
        wanted |= {entry for entry in listed if entry[0] == build.BOARD}
    ours = listed | manifest.entries({build.MAIN: STAND_IN})
    ours |= {entry for entry in present.items() if entry[0] in FORMER_FILES}
    changes = manifest.compare(files, present, ours)
    # A stray .mpy or font is damage, not someone's work.
    to_keep = [path for path in changes.foreign if path.endswith(".py")]
    if not (changes.write or changes.stale or to_keep) and listed == wanted:
        report("already up to date")
        return

    # What is replaced goes before its replacement comes, since a Pico W has no room for two bundles.
    replaced = [path for path in changes.write if path in present and path not in (*to_keep, build.MAIN)]
    going = [*changes.stale, *replaced]
    if device.exists(remote.SCRATCH):
        device.remove(remote.SCRATCH)
    listing = manifest.dump(wanted)
    coming = {path: files[path] for path in (*changes.write, build.MAIN)} | {manifest.NAME: listing}
    _check_room(device, coming, {*going, build.MAIN, manifest.NAME} - set(to_keep))
    for path in to_keep:
        _keep(device, path, report)
    device.write(build.MAIN, STAND_IN)
    for path in going:
        device.remove(path)
    # From here on, each file of ours that is on the board is in the new list.
    device.write(manifest.NAME, listing)
    for path in changes.write:
        if path != build.MAIN:
            report(f"copying {path}")
            device.write(path, files[path])
    device.write(build.MAIN, files[build.MAIN])
    report(
        f"installed: {len(changes.write)} copied and verified, {len(files) - len(changes.write)} unchanged, "
        f"{len(changes.stale)} removed"
    )


def _check_room(device: Remote, coming: manifest.Files, going: set[str]) -> None:
    """Refuses, before anything has changed, an install that would not fit."""
    block, _, free = device.disk()

    def blocks(sizes: Iterable[int]) -> int:
        return sum(-(-size // (block - BLOCK_POINTERS)) for size in sizes if size > block // 8)

    folders = {posixpath.dirname(path) for path in coming} - {""}
    needed = blocks(map(len, coming.values()))
    needed += FOLDER_BLOCKS * sum(not device.exists(folder) for folder in folders)
    if (short := needed - free - blocks(map(device.size, going))) > 0:
        raise CommandError(
            f"the board's storage is {short * block // 1024} KB too small for this install, so nothing has changed. "
            "Copy the games off with `tetrapad pull` and remove saves/game-*.4rdp, or remove files of your own"
        )


def change_saves(device: Remote, saves: Changes, report: Report) -> None:
    for name, data in saves.items():
        path = f"{SAVES}/{name}"
        if data is not None:
            device.write(path, data)
            report(f"wrote {path}")
        elif device.exists(path):
            device.remove(path)
            report(f"removed {path}")


def _keep(device: Remote, path: str, report: Report) -> None:
    names = (f"{path.removesuffix('.py')}_old{number or ''}.py" for number in itertools.count())
    free = next(name for name in names if not device.exists(name))
    device.move(path, free)
    report(f"kept your own {path} as {free}")


def _chip_name(machine: str) -> str:
    """Gives "esp32s3" for "Generic ESP32S3 module with ESP32-S3", and "rp2350" for "... with RP2350-RISCV"."""
    found = re.match(r"rp\d+|esp32(?:[a-z]\d+)?", machine.rpartition(" with ")[2].lower().replace("-", ""))
    return found.group() if found else ""


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
