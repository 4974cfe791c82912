"""Keeps the chip's small heap small, and out of the way of drawing."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Thing = TypeVar("Thing")
    Answer = TypeVar("Answer")

_ON_MICROPYTHON = sys.implementation.name == "micropython"
if _ON_MICROPYTHON:
    from micropython import heap_lock, heap_unlock

# What every game needs stays loaded: the engine's core, and all else whose name starts like this.
_ENGINE = " board chance errors game games hand kernels moves notation pieces records tags "
_CONSOLE = " console gfx hal layout memory saves session text "
_SCREENS = (
    "widgets.board_view widgets.hints widgets.panels widgets.side widgets.status widgets.tray widgets.widget "
    "screens.screen screens.play.mode screens.play.ghost screens.play.landing screens.play.taking "
    "screens.play.screen screens.starting "
)

_lasting: "set[str]" = set()  # the modules that have been found to be among those


def on_stack(job: "Callable[[Thing], Answer]", thing: "Thing") -> "Answer":
    """Do a job that should allocate nothing, and that does no harm if it is started twice.

    MicroPython puts a large function's locals on the heap, and finding room in a well-used one takes up to 0.5 ms a
    call. While the heap is locked it uses the stack. A job that does allocate is simply done again, unlocked.
    """
    if _ON_MICROPYTHON:
        heap_lock()
        try:
            return job(thing)
        except MemoryError:
            pass
        finally:
            heap_unlock()
    return job(thing)


def collect_often(on: bool) -> None:
    """Loading a module leaves garbage between all that it keeps. Unless that goes early, no large gap is left."""
    if _ON_MICROPYTHON:
        gc.threshold(min(gc.mem_free() // 4, 32 * 1024) if on else -1)


def to_preload() -> "list[str]":
    """The modules of every game, last first, for the menus to load while nobody presses a key."""
    names = ["tetrapad." + name for name in "tags chance board game notation records".split()]  # noqa: SIM905
    names += ["tetrapad_console." + name for name in _SCREENS.split()]
    names.reverse()
    return names


def release(kept: "tuple[str, ...]") -> None:
    """Forget all modules but those that stay loaded, those that are `kept`, and what is above or below those."""
    if not _ON_MICROPYTHON:
        return
    for name in [name for name in sys.modules if not (name in _lasting or _lasts(name) or _is_kept(name, kept))]:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if package in sys.modules and hasattr(sys.modules[package], child):
            delattr(sys.modules[package], child)
    gc.collect()


def _lasts(name: str) -> bool:
    package, _, path = name.partition(".")
    if package == "tetrapad":
        lasts = " " + path + " " in _ENGINE or path.startswith("kernels.rows")
    else:
        lasts = " " + path.partition(".")[0] + " " in _CONSOLE or path + " " in _SCREENS or path + "." in _SCREENS
    # Only rp2 keeps native code in the heap. Other ports never free it, so loading it a second time would leak.
    if lasts or not (path and package.startswith("tetrapad")) or (sys.platform != "rp2" and name.endswith("_viper")):
        _lasting.add(name)
    return name in _lasting


def _is_kept(name: str, kept: "tuple[str, ...]") -> bool:
    package = name + "."
    for other in kept:
        if package.startswith(other + ".") or other.startswith(package):
            return True
    return False
