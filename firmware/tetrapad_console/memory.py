"""Keeps the chip's small heap small, and out of the way of drawing."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVar

    Thing = TypeVar("Thing")
    Answer = TypeVar("Answer")

_ON_MICROPYTHON = sys.implementation.name == "micropython"
if _ON_MICROPYTHON:
    from micropython import heap_lock, heap_unlock

collect: "Callable[[], object]" = gc.collect if _ON_MICROPYTHON else int  # CPython frees things as it goes

# What every screen needs stays loaded: the engine's core, and all else whose name starts like this.
_ENGINE = " board chance errors game games hand kernels moves native notation pieces records tags "
_CONSOLE = " console gfx hal layout memory saves session text "
# What every game needs stays loaded too, so that one starts quickly, unless less than `_SPARE` bytes are free.
_SCREENS = (
    "widgets.board_view widgets.hints widgets.panels widgets.side widgets.status widgets.tray widgets.widget "
    "screens.screen screens.play.mode screens.play.ghost screens.play.landing screens.play.taking "
    "screens.play.screen screens.starting "
)

_SPARE = 44 * 1024  # more than any one key press loads
_PASSING, _FOR_GAMES, _LASTING = range(3)

_ranks: "dict[str, int]" = {}  # of each module met so far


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


def collect_often(on: bool, part: int = 4) -> None:
    """Collect each time that this `part` of the free heap has been used, or else only when it is full.

    What is kept lies wherever garbage left room, so unless that goes early, no large gap is left. But even a call
    that frees its own frame counts as use, so this must be off while a key needs a quick answer.
    """
    if _ON_MICROPYTHON:
        gc.threshold(max(gc.mem_free() // part, 4096) if on else -1)


def to_preload() -> "list[str]":
    """The modules of every game, last first, for the menus to load while nobody presses a key."""
    names = ["tetrapad." + name for name in "tags chance board game notation records".split()]  # noqa: SIM905
    names += ["tetrapad_console." + name for name in _SCREENS.split()]
    names.reverse()
    return names


def is_short() -> bool:
    return _ON_MICROPYTHON and gc.mem_free() < _SPARE


def release(kept: "tuple[str, ...]") -> None:
    """Forget all modules but those that stay loaded, and those that are `kept` or that these need."""
    forget(unneeded(kept))
    collect()
    if is_short():
        forget(unneeded(kept, _FOR_GAMES))
        collect()


def forget(names: "Iterable[str]") -> None:
    if _ON_MICROPYTHON:
        for name in names:
            package, _, child = name.rpartition(".")
            if sys.modules.pop(name, None) and hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)


def unneeded(kept: "tuple[str, ...]", rank: int = _PASSING) -> "set[str]":
    going = {name for name in sys.modules if _rank_of(name) <= rank} if _ON_MICROPYTHON else set()
    for name in kept:
        for other in [other for other in going if other.startswith(name + ".")] + [name]:
            _spare(other, going)
    return going


def _spare(name: str, going: "set[str]") -> None:
    """Keep a module, its package and all that it imported. Forgetting those would only have them loaded twice."""
    if name in going:
        going.remove(name)
        _spare(name.rpartition(".")[0], going)
        for key, value in sys.modules[name].__dict__.items():
            if isinstance(value, type):
                _spare(getattr(value, "__module__", ""), going)
            elif hasattr(value, "__globals__"):
                _spare(value.__globals__["__name__"], going)
            elif isinstance(value, type(sys)) and value.__name__ != name + "." + key:
                _spare(value.__name__, going)


def _rank_of(name: str) -> int:
    if name not in _ranks:
        package, _, path = name.partition(".")
        if package == "tetrapad":
            lasts = " " + path + " " in _ENGINE or path.startswith("kernels.rows")
        else:
            lasts = " " + path.partition(".")[0] + " " in _CONSOLE or path in ("screens", "screens.screen")
        # Only rp2 keeps native code in the heap. Other ports never free it, so loading it a second time would leak.
        native = sys.platform != "rp2" and name.endswith("_viper")
        if lasts or native or not (path and package.startswith("tetrapad")):
            _ranks[name] = _LASTING
        else:
            _ranks[name] = _FOR_GAMES if path + " " in _SCREENS or path + "." in _SCREENS else _PASSING
    return _ranks[name]
