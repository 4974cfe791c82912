"""Someone's own program on the simulated board, in place of the console."""

import builtins
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any

from tetrapad.blame import blame
from tetrapad_tools.errors import CommandError
from tetrapad_tools.sim import fake_time
from tetrapad_tools.sim.disk import Disk
from tetrapad_tools.sim.mcu import Mcu

LINES_A_TICK = 500  # so that a loop which never sleeps still lets keys and pictures through


class Script:
    """The simulator expects `tick` to return, and a program loops for ever. So the program has a thread of its own,
    and the two take turns: only one runs at a time, which keeps every run the same.
    """

    busy = False

    def __init__(self, path: Path, board: ModuleType, disk: Disk) -> None:
        self._path = str(path)
        self._source = path.read_bytes()
        self._modules = {"tetrapad_board": board, "time": self._time_module(), "os": disk.os_module()}
        self._builtins = vars(builtins) | {"__import__": self._import, "open": disk.open}
        self._its_turn, self._our_turn = threading.Semaphore(0), threading.Semaphore(0)
        self._lines = 0
        self._ended = self._stopping = False
        self._error: Exception | None = None
        threading.Thread(target=self._run, daemon=True).start()

    def tick(self) -> None:
        """Let the program run until it sleeps. A mistake in it is raised here, with its line."""
        if not self._ended:
            self._lines = 0
            self._its_turn.release()
            self._our_turn.acquire()
        if self._error:
            raise CommandError(blame(self._error, self._path)) from self._error

    def stop(self) -> None:
        self._stopping = True
        self._its_turn.release()

    def _run(self) -> None:
        names = {"__name__": "__main__", "__builtins__": self._builtins}
        try:
            self._wait_for_turn()
            sys.settrace(self._count_line)
            exec(compile(self._source, self._path, "exec"), names)
        except SystemExit:
            pass
        except Exception as error:  # noqa: BLE001 - `tick` reports it
            self._error = error
        finally:
            self._ended = True
            self._our_turn.release()

    def _wait_for_turn(self) -> None:
        self._its_turn.acquire()
        if self._stopping:
            raise SystemExit

    def _give_way(self) -> None:
        self._our_turn.release()
        self._wait_for_turn()

    def _count_line(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        if frame.f_code.co_filename != self._path:
            return None
        self._lines += 1
        if self._lines > LINES_A_TICK:
            self._give_way()
        return self._count_line

    def _import(self, name: str, *rest: Any) -> object:
        return self._modules.get(name) or __import__(name, *rest)

    def _time_module(self) -> SimpleNamespace:
        def sleep_ms(ms: float) -> None:
            end = Mcu.current.now + ms
            while Mcu.current.now < end:
                self._give_way()

        return SimpleNamespace(
            sleep=lambda seconds: sleep_ms(seconds * 1000),
            sleep_ms=sleep_ms,
            ticks_ms=fake_time.ticks_ms,
            ticks_add=fake_time.ticks_add,
            ticks_diff=fake_time.ticks_diff,
        )
