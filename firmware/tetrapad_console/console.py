"""The state machine: key events go to the screen on top of a stack, and what changed goes to the panel."""

from tetrapad import games
from tetrapad_console import memory, text
from tetrapad_console.gfx.canvas import Canvas
from tetrapad_console.hal.clock import sleep_ms, ticks_diff, ticks_ms
from tetrapad_console.layout import Layout
from tetrapad_console.saves import KIOSK, Saves
from tetrapad_console.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.hal import Hardware

_ALONE_MS = 60_000  # a kiosk's visitor has gone
_DIM_MS = 90_000
_DARK_MS = 600_000
_DIMMED = 25


class Console:
    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.canvas = Canvas(hardware.panel)
        self.layout = Layout(hardware.panel.width, hardware.panel.height)
        self.saves = Saves(hardware.storage)
        games.own_folders[:] = [hardware.storage.folder + "/games"]
        self.kiosk = hardware.storage.has(KIOSK)
        self.idle_ms = 0
        self.fault: Exception | None = None  # the last unexpected error
        self._out_of_memory: Screen | None = None  # the notice that said so
        self.stack: list[Screen] = []
        self.screen = Screen(self)
        self._in_screen = False  # a screen's own code is running
        self._next: Callable[[], Screen] | None = None
        self._preload = memory.to_preload()
        games.translate = text.say
        hardware.buzzer.volume = self.saves.volume
        self.use_language()
        try:
            from tetrapad_console.screens.front import power_on

            power_on(self)
            self.screen.paint(self.canvas)
        except Exception as error:  # noqa: BLE001 - no saved file may stop the boot
            self._recover(error)
        self._light()
        hardware.watch(self.kiosk)
        self._then = ticks_ms()

    def run(self) -> None:
        """Only a restart mends a heap that is full of names and small gaps, so one follows the notice of that."""
        try:
            while not self._out_of_memory or self._out_of_memory in self.stack:
                self.tick()
                if not self.busy:
                    sleep_ms(1)
        except KeyboardInterrupt:
            self.hardware.watch(False)  # or the board would restart in the middle of mpremote's work
            raise
        except MemoryError:
            pass  # there was no room even for the notice
        self.hardware.restart()

    def tick(self) -> None:
        """One pass of the main loop. It never waits, so a simulator can call it instead of `run`."""
        self.hardware.tick()
        try:
            building = self._next is not None
            if building:
                # Here the stack is shallow and fresh. Elsewhere, stale words on it would keep the old screens alive.
                memory.collect()
                self._build()
            self._in_screen = True
            self._step()
            self._in_screen = False
            memory.on_stack(Console._paint, self)
            if building and not self._next:
                self.tidy()  # only now, so that the screen is up sooner
        except Exception as error:  # noqa: BLE001 - whatever went wrong, the next player must find a menu
            self._recover(error)

    def _step(self) -> None:
        now = ticks_ms()
        ms = ticks_diff(now, self._then)
        self._then = now
        self.screen.tick(ms)
        if self._next:
            return
        event = memory.on_stack(self.hardware.keys.__class__.poll, self.hardware.keys)
        if event:
            self._key(event)
        else:
            self._rest(ms)

    def _paint(self) -> None:
        self.screen.paint(self.canvas)

    def _key(self, event: int) -> None:
        self.idle_ms = 0
        dark = self.hardware.panel.asleep
        self._light()
        if not dark:  # nobody could see what the key would do
            self.screen.key(event)

    def _rest(self, ms: int) -> None:
        self.idle_ms = min(self.idle_ms + ms, _DARK_MS)
        if self._preload:
            __import__(self._preload.pop())
        elif self.kiosk and self.idle_ms >= _ALONE_MS and not self.screen.unattended:
            from tetrapad_console.screens.fair import left_alone

            left_alone(self)
        elif self.idle_ms >= _DIM_MS:
            self._light()

    def _light(self) -> None:
        percent = self.saves.settings["brightness"]
        if self.idle_ms >= _DIM_MS and not (self.kiosk or self.busy):
            percent = min(percent, _DIMMED) if self.idle_ms < _DARK_MS else 0
        self.hardware.panel.backlight(percent)

    def _recover(self, error: Exception) -> None:
        self.fault = error
        self._in_screen = False
        self._next = None
        self.clear()  # the error may be a lack of memory
        self.tidy()
        from tetrapad_console.screens.faults import report

        report(self, error)
        if isinstance(error, MemoryError):
            self._out_of_memory = self.screen

    @property
    def busy(self) -> bool:
        """Whether something is under way that needs no key: an animation, or the computer's move."""
        return self.screen.busy() or self._next is not None

    def sound(self, tune: bytes) -> None:
        self.hardware.buzzer.play(tune)

    def set_kiosk(self, on: bool) -> None:
        if self.saves.set_flag(KIOSK, on):
            self.kiosk = on
            self.hardware.watch(on)

    def use_language(self, code: str = "") -> None:
        """Speak a language until further notice. With no code, it is the one in the settings."""
        text.use(code or self.saves.settings["language"])
        for screen in self.stack:
            for widget in screen.widgets:
                widget.translate()

    def open(self, screen: "Screen") -> None:
        """Show a screen on top of the present one."""
        self._build()
        self.stack.append(screen)
        self._show()
        if memory.is_short():
            self.tidy()

    def back(self) -> None:
        """Close the present screen."""
        self.stack.pop()
        if self.stack:
            self._show()
            self.tidy()
        else:
            self.go()

    def go(self, screen: "Screen | None" = None) -> None:
        """Close every screen, and show `screen` or else the front one."""
        if screen:
            self.stack = [screen]
            self._show()
            self.tidy()
        else:
            self.go_large(self._front)  # built among the old screens, it would leave the heap in small pieces

    def _front(self) -> "Screen":
        from tetrapad_console.screens.front import front

        return front(self)

    def go_large(self, make: "Callable[[], Screen]", *kept: str) -> None:
        """Like `go`, but the screen is made only when the old ones have gone from memory, all but the `kept` modules.

        A screen that asks for this is itself in use until its code ends, so the rest waits for the next tick.
        """
        self.clear(*kept)
        self._next = make
        if not self._in_screen:
            memory.collect()
            self._build()
            self.tidy()

    def _build(self) -> None:
        if self._next:
            make, self._next = self._next, None
            self.stack = [make()]
            self._show()

    def clear(self, *kept: str) -> None:
        """Close every screen, to make room for a large one that needs these modules."""
        self.screen = Screen(self)
        self.stack = [self.screen]
        memory.forget(memory.unneeded(kept))

    def tidy(self) -> None:
        """Free the memory of all that the open screens do not need."""
        memory.release(sum([screen.modules() for screen in self.stack], ()))

    def _show(self) -> None:
        self.screen = self.stack[-1]
        self.hardware.panel.forget_views()
        self.screen.show()
