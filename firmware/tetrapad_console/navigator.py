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

_ON_MICROPYTHON = sys.implementation.name == "micropython"  # CPython has room for everything
# An rp2 keeps native code in the heap. Other chips free it only at a reset, so loading it again would leak.
_FREES_NATIVE_CODE = sys.platform == "rp2"
_USUAL_NATIVE_MODULES = 2  # the painter's and the board's
# The free bytes that `start` wants before it opens a screen, or a game. With fewer, it restarts the chip first.
# They must hold that screen and every screen that can be pushed on top of it.
_ROOM = 92 * 1024
_ROOM_TO_PLAY = 100 * 1024
_MOST_LIVE = 150 * 1024  # about what the largest stack of screens holds. Half of the rest may be garbage
# No screen keeps these, since they are needed only to build one.
_ONLY_TO_BUILD = (
    "tetrapad.games.listing",
    "tetrapad_console.routes",
    "tetrapad_console.gfx.strokes",
    "tetrapad_console.gfx.theme",
    "tetrapad_console.hal.set_up",
    "tetrapad_console.hal.calibration",
)


class Bookmark:
    """Stands on the stack for a list that has been closed."""

    widgets = ()

    def __init__(self, menu: "Any") -> None:
        self.route, self.args = menu.route, menu.args
        self.cursor = menu.list.selected, menu.list.first


class Navigator:
    """A change is noted at once, and made by `apply` between two ticks, when no screen's own code is running."""

    def __init__(self, console: "Console") -> None:
        self.stack: list[Any] = []  # screens and bookmarks
        self.changed = False
        self.may_restart = False  # the console has the chip to itself
        self.must_restart = False
        self.place: Any = None  # the route and arguments that `start` was given, unless a restart has just led there
        self._console = console
        self._waiting: list[tuple[str, Any]] = []  # routes that go on top of the stack, with their arguments
        self._kept = [_loaded()]  # the modules that the console keeps, then those of each screen
        heap = gc.mem_free() + gc.mem_alloc() if _ON_MICROPYTHON else 0
        self._most_garbage = max((heap - _MOST_LIVE) // 2, 6 * 1024)
        self.pace(False)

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
        self.place = route, args

    def way_back(self) -> "tuple[str, Any] | None":
        """The route and arguments at which a restart could go on with what has just failed, if there are any."""
        if self.stack and hasattr(self.stack[0], "way_back"):
            return self.stack[0].way_back()  # type: ignore[no-any-return]
        return None if self.stack[1:] else self.place

    def is_open(self, route: str) -> bool:
        return route in [screen.route for screen in self.stack]

    def apply(self) -> None:
        """Make the changes: drop, collect, import, build. A screen may ask for more as it is shown."""
        console = self._console
        while self.changed:
            self.changed = False
            console.hardware.hang_up()
            console.screen = None  # type: ignore[assignment]  # or it would stay in memory
            del self._kept[len(self.stack) + 1 :]
            if self._waiting:
                while self._waiting:
                    self._build(*self._waiting.pop(0))
            elif isinstance(self.stack[-1], Bookmark):
                self._reopen(self.stack.pop())
            else:
                self._drop()
            console.hardware.panel.forget_views()
            console.screen = self.stack[-1]
            console.screen.show()

    def _build(self, route: str, args: "Any") -> None:
        if self.stack and self.stack[-1].args is None:
            self._unload(())  # first, as over a game the table of routes may not fit beside a bot
        module, name, kind, needs = self.find(route)
        if "tetrapad.game" in needs:
            self._close_lists()
        # A board shows the game that the screen before it dealt or read, so those rules stay loaded too.
        rules = [name for name in sys.modules if name.startswith("tetrapad.games.")]
        self._drop(needs + rules if kind in ("board", "turns") else needs)
        if not self.stack and not self._waiting and self._restart_is_due(kind):
            self._console.restart(route, args, self.must_restart)
        for needed in needs:
            if needed not in sys.modules:
                __import__(needed)
        screen = _class_in(module, name)(self._console, *args)
        screen.route = route
        screen.args = args if kind.startswith("list") else None  # only a list can be built again
        self.stack.append(screen)
        if kind == "turns":
            self.place = None  # it would begin again from its first move
        self._kept.append(_loaded())

    def find(self, route: str) -> "tuple[str, str, str, list[str]]":
        """The web page replaces this, to add screens of its own."""
        from tetrapad_console.routes import find

        return find(route)

    def _close_lists(self) -> None:
        """Make room for a game, by putting bookmarks in place of the lists at the top of the stack."""
        depth = len(self.stack)
        while depth and self.stack[depth - 1].args is not None:
            depth -= 1
            if not isinstance(self.stack[depth], Bookmark):
                self.stack[depth] = Bookmark(self.stack[depth])
        # A bookmark keeps no more modules than the screen under it does.
        self._kept[depth:] = [self._kept[depth]] * (len(self.stack) + 1 - depth)

    def _reopen(self, bookmark: "Bookmark") -> None:
        self._kept.pop()
        self._build(bookmark.route, bookmark.args)
        self.stack[-1].list.selected, self.stack[-1].list.first = bookmark.cursor

    def load(self, module: str, name: str) -> "Any":
        """A class in screens/ that the present screen needs for a while. It takes the place of the last such."""
        if "tetrapad_console.screens." + module not in sys.modules:
            self._unload(())
        elif "tetrapad.records" in sys.modules:  # a move has just been saved, and a search may need the room
            self._unload(set(sys.modules) - {"tetrapad.records", "tetrapad.notation"})
        self.pace(False)
        return _class_in(module, name)

    def drop_everything(self) -> None:
        """Close every screen and free its memory now, as a lack of memory may be what went wrong."""
        self.home()
        self._console.screen = None  # type: ignore[assignment]
        del self._kept[1:]
        self._drop()

    def _drop(self, needs: "Any" = ()) -> None:
        self._unload(needs)
        if _ON_MICROPYTHON:
            gc.collect()
        self.pace(False)

    def pace(self, steered: bool) -> None:
        """Collect long before the heap is full, except while a player steers: a collection would delay a key.

        The collector moves nothing. What is kept lies wherever garbage left room, and could leave no large gap.
        """
        if _ON_MICROPYTHON:
            gc.threshold(-1 if steered else self._most_garbage)

    def _unload(self, needs: "Any") -> None:
        going = [name for name in set(sys.modules) - self._kept[-1] - set(needs) if _can_unload(name)]
        for name in sorted(going, reverse=True):  # children before their package, which a running mode may hold
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)

    def _restart_is_due(self, kind: str) -> bool:
        """Only a reset frees interned strings (qstrs), which each module leaves behind, or an ESP32's native code."""
        if not self.may_restart:
            return False
        room = _ROOM_TO_PLAY if kind == "turns" else _ROOM
        native = sum(name.endswith("_viper") for name in sys.modules)
        return self.must_restart or (_ON_MICROPYTHON and (native > _USUAL_NATIVE_MODULES or gc.mem_free() < room))


def _loaded() -> "set[str]":
    return set(sys.modules) - set(_ONLY_TO_BUILD)


def _can_unload(name: str) -> bool:
    ours = name.startswith("tetrapad.") or name.startswith("tetrapad_console.")  # noqa: PIE810 - 1.23 takes no tuple
    return _ON_MICROPYTHON and ours and (_FREES_NATIVE_CODE or not name.endswith("_viper"))


def _class_in(module: str, name: str) -> "Any":
    return getattr(__import__("tetrapad_console.screens." + module, None, None, [name]), name)
