"""Opens and closes screens by name. It is the only code that loads them, unloads modules, collects or restarts.

MicroPython copies code into the heap, so the modules that are loaded are most of what the console holds. A screen
keeps those that were loaded when it had been built. All others go at the next change of screen.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console
    from tetrapad_console.screens.screen import Screen

_ON_MICROPYTHON = sys.implementation.name == "micropython"  # CPython has room for everything
# An rp2 keeps native code in the heap. Other chips free it only at a reset, so loading it again would leak.
_FREES_NATIVE_CODE = sys.platform == "rp2"
_USUAL_NATIVE_MODULES = 2  # the painter's and the board's
# No screen keeps these, since they are needed only to build one.
_ONLY_TO_BUILD = (
    "tetrapad.games.listing",
    "tetrapad_console.routes",
    "tetrapad_console.gfx.strokes",
    "tetrapad_console.gfx.theme",
    "tetrapad_console.hal.set_up",
    "tetrapad_console.hal.calibration",
)


class Navigator:
    """A change is noted at once, and made by `apply` between two ticks, when no screen's own code is running."""

    def __init__(self, console: "Console") -> None:
        self.stack: list[Screen] = []
        self.changed = False
        self.may_restart = False  # the console has the chip to itself
        self.must_restart = False
        self._console = console
        self._waiting: list[tuple[str, Any]] = []  # routes that go on top of the stack, with their arguments
        self._kept = [_loaded()]  # the modules that the console keeps, then those of each screen
        self._steered = False
        self._collect()

    def push(self, route: str, *args: "Any") -> None:
        """Open a screen on top of the present one. Its class is given the console, and then `args`."""
        self._waiting.append((route, args))
        self.changed = True

    def pop(self) -> None:
        """Close the top screen. Closing the last leads to the front screen."""
        (self._waiting or self.stack).pop()
        self.changed = True
        if not self.stack and not self._waiting:
            self.home()

    def pop_to(self, route: str) -> None:
        while self._waiting or self.stack[-1].route != route:
            self.pop()

    def replace(self, route: str, *args: "Any") -> None:
        (self._waiting or self.stack).pop()
        self.push(route, *args)

    def home(self) -> None:
        """Close every screen, and open the front one."""
        self.start(self._console.profile.front)

    def start(self, route: str, *args: "Any") -> None:
        """Close every screen, and open this one. The chip may restart on the way, so `args` must suit JSON."""
        self.stack.clear()
        self._waiting.clear()
        self.push(route, *args)

    def is_open(self, route: str) -> bool:
        return route in [screen.route for screen in self.stack]

    def apply(self) -> None:
        """Make the changes: drop, collect, import, build. A screen may ask for more as it is shown."""
        console = self._console
        while self.changed:
            self.changed = False
            console.screen = None  # type: ignore[assignment]  # or it would stay in memory
            del self._kept[len(self.stack) + 1 :]
            if not self._waiting:
                self._drop()
            while self._waiting:
                self._build(*self._waiting.pop(0))
            console.hardware.panel.forget_views()
            console.screen = self.stack[-1]
            console.screen.show()

    def _build(self, route: str, args: "Any") -> None:
        if self.stack:
            self._unload(())  # first, as the table of routes takes room too
        module, name, needs, room = _find(route)
        self._drop(needs)
        if not self.stack and not self._waiting and self._restart_is_due(room):
            self._console.restart(route, args, self.must_restart)
        for needed in needs:
            __import__(needed)
        screen = _class_in(module, name)(self._console, *args)
        screen.route = route
        self.stack.append(screen)
        self._kept.append(_loaded())

    def load(self, module: str, name: str) -> "Any":
        """A class in screens/ that the present screen needs for a while. It takes the place of the last such."""
        if "tetrapad_console.screens." + module not in sys.modules:
            self._drop()
        return _class_in(module, name)

    def drop_everything(self) -> None:
        """Close every screen and free its memory now, as a lack of memory may be what went wrong."""
        self.home()
        self._console.screen = None  # type: ignore[assignment]
        del self._kept[1:]
        self._drop()

    def _drop(self, needs: "Any" = ()) -> None:
        self._unload(needs)
        self._steered = False
        self._collect()

    def _unload(self, needs: "Any") -> None:
        if _ON_MICROPYTHON:
            for name in list(sys.modules):
                wanted = name in self._kept[-1] or name in needs or not _is_ours(name)
                if not wanted and (_FREES_NATIVE_CODE or not name.endswith("_viper")):
                    del sys.modules[name]
                    package, _, child = name.rpartition(".")
                    if hasattr(sys.modules.get(package), child):
                        delattr(sys.modules[package], child)

    def pace(self, steered: bool) -> None:
        """A collection takes longer than a key may wait, so while a player steers there is none until it is needed."""
        if steered != self._steered:
            self._steered = steered
            self._collect()

    def _collect(self) -> None:
        """Collect now, and again whenever a third of the free heap has been used.

        The collector moves nothing. Unless garbage goes early, what is kept lies scattered, and no large gap is left.
        """
        if _ON_MICROPYTHON:
            gc.collect()
            gc.threshold(-1 if self._steered else max(gc.mem_free() // 3, 4096))

    def _restart_is_due(self, room: int) -> bool:
        """Only a reset frees interned strings (qstrs), which each module leaves behind, or an ESP32's native code."""
        if not self.may_restart:
            return False
        native = sum(name.endswith("_viper") for name in sys.modules)
        return self.must_restart or (_ON_MICROPYTHON and (native > _USUAL_NATIVE_MODULES or gc.mem_free() < room))


def _find(route: str) -> "tuple[str, str, list[str], int]":
    from tetrapad_console.routes import find

    return find(route)


def _loaded() -> "tuple[str, ...]":
    return tuple(name for name in sys.modules if name not in _ONLY_TO_BUILD)


def _is_ours(name: str) -> bool:
    return name.startswith("tetrapad.") or name.startswith("tetrapad_console.")  # noqa: PIE810 - not on 1.23


def _class_in(module: str, name: str) -> "Any":
    return getattr(__import__("tetrapad_console.screens." + module, None, None, [name]), name)
