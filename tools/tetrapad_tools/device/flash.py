"""Installs the firmware on a board, so that no file of the user's is lost and a pulled cable does no harm."""

import itertools
import re
from collections.abc import Callable
from types import ModuleType

from tetrapad_tools import boards
from tetrapad_tools.device import build, frozen, manifest, remote
from tetrapad_tools.device.image import contents, probe
from tetrapad_tools.device.image.install import Installer, is_ready, refuse_if_open
from tetrapad_tools.device.pull import SAVES
from tetrapad_tools.device.remote import Firmware, Remote
from tetrapad_tools.device.targets import TARGETS
from tetrapad_tools.errors import CommandError
from tetrapad_tools.kiosk.options import Changes

OLDEST = (1, 23)
MPY_VERSION, MPY_NATIVE_VERSION = 6, 3
# By the number in `sys.implementation._mpy`, for the chips that we know.
ARCHES = {4: "armv6m", 5: "armv7m", 6: "armv7em", 7: "armv7emsp", 8: "armv7emdp", 10: "xtensawin", 11: "rv32imc"}
AMPLE_HEAP_KB = 224
OVERHEAD_BLOCKS = 40  # of littlefs: the folders, which also hold the smallest files
WORKING_BLOCKS = 16  # for the list of files and the stand-in
IMAGE_VERSIONS = ((1, 25), (1, 29))  # the first and the last whose insides the image is known to suit

Report = Callable[[str], None]


def flash(board: str | None, port: str, report: Report, saves: Changes | None = None, plain: bool = False) -> None:
    """With no `board`, a device keeps its board file, or gets the default if it has none. `plain` means no image."""
    name = board or boards.DEFAULT
    chip = boards.load(name).CHIP
    with remote.connect(port, TARGETS[chip]) as device:
        firmware = device.firmware()
        check_firmware(firmware, chip)
        report(f"MicroPython {_dotted(firmware.version)} on {firmware.machine}")
        device.prepare()
        keeping = not board and device.exists(build.BOARD)
        check_chip(firmware, installed_board(device).CHIP if keeping else chip)
        refuse_if_open(device)
        files, image = _files_for(device, firmware, name, report, plain)
        if keeping:
            del files[build.BOARD]
            report("keeping its board file")
        elif not board:
            report(f"it has no board file, so it gets {name}'s. Choose another with --board")
        install(device, files, report, image)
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


def _files_for(
    device: Remote, firmware: Firmware, board: str, report: Report, plain: bool
) -> tuple[dict[str, bytes], Installer | None]:
    files = build.compiled(board, native_arch(firmware))
    built_in = device.stamp(frozen.STAMP_MODULE)
    if built_in is None:
        if not plain and _suits_an_image(device, firmware) and (facts := probe.facts(device.ask)):
            parts, beside = contents.divided(files)
            return beside, Installer(device, parts, facts)
        if (heap := device.heap() // 1024) < AMPLE_HEAP_KB:
            report(
                f"warning: with a heap of {heap} KB, the console may run out of memory. "
                "If it does, build it into MicroPython: see `--frozen` in docs/flashing.md"
            )
        return files, None
    if built_in != frozen.stamp(board):
        raise CommandError(
            "the board's MicroPython has another version of tetrapad built in. "
            "Build it again from `tetrapad build --frozen`, or install stock MicroPython"
        )
    return frozen.beside(files), None


def _suits_an_image(device: Remote, firmware: Firmware) -> bool:
    first, last = IMAGE_VERSIONS
    known = _chip_name(firmware.machine) == "rp2040" and first <= firmware.version[:2] <= last
    return known and native_arch(firmware) is not None and is_ready(device)


def install(device: Remote, files: manifest.Files, report: Report, image: Installer | None = None) -> None:
    """If `files` has no board file, the device's stays as it is, and so does the record of whose it is."""
    if image:
        files = {**files, build.IMAGE: image.in_its_place()}  # last, since its trial needs all the rest
    present = device.digests(build.TOP_LEVEL)
    ours = manifest.parse(device.read(manifest.NAME)) if device.exists(manifest.NAME) else set()
    wanted = manifest.entries(files)
    if build.BOARD not in files:
        del present[build.BOARD]
        wanted |= {entry for entry in ours if entry[0] == build.BOARD}
    # An image's files are ours even if mip or a pulled cable has left them off the list.
    changes = manifest.compare(
        files, present, ours | {entry for entry in present.items() if entry[0] in build.IMAGE_FILES}
    )
    # A stray .mpy or font is damage, not someone's work.
    to_keep = [path for path in changes.foreign if path.endswith(".py")]
    if not (changes.write or changes.stale or to_keep) and ours == wanted:
        report("already up to date")
        return

    stale = _make_room(device, files, changes.stale)
    # Until the last step main.py is a stand-in, which says that the install is incomplete.
    stand_in = build.script(build.STAND_IN).read_bytes()
    device.write(manifest.NAME, manifest.dump(ours | wanted | manifest.entries({build.MAIN: stand_in})))
    for path in to_keep:
        _keep(device, path, report)
    device.write(build.MAIN, stand_in)
    for path in stale:
        device.remove(path)
    for path in changes.write:
        if path != build.MAIN:
            report(f"copying {path}")
            if image and path == build.IMAGE:
                wanted = wanted - manifest.entries({path: files[path]}) | manifest.entries({path: image.write()})
            else:
                device.write(path, files[path])
    device.write(build.MAIN, files[build.MAIN])
    device.write(manifest.NAME, manifest.dump(wanted))
    report(
        f"installed: {len(changes.write)} copied and verified, {len(files) - len(changes.write)} unchanged, "
        f"{len(changes.stale)} removed"
    )


def _make_room(device: Remote, files: manifest.Files, stale: list[str]) -> list[str]:
    """Refuses a disk that is too small. On a full one the stale files must go first; returns those that are left."""
    block, blocks, free = device.disk()
    if sum(-(-len(data) // block) for data in files.values() if len(data) > block // 8) > blocks - OVERHEAD_BLOCKS:
        raise CommandError(
            "the board's storage is too small for one file a module. "
            f"A Pico W needs MicroPython {_dotted(IMAGE_VERSIONS[0])} to {_dotted(IMAGE_VERSIONS[1])}, and no --plain"
        )
    if free >= WORKING_BLOCKS:
        return stale
    for path in filter(device.exists, (remote.SCRATCH, *stale)):
        device.remove(path)
    return []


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
