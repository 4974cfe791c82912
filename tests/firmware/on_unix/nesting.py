"""How many imports each module nests inside its own, at the home screen: `nesting.py BUILD SAVES MODULES`."""

import builtins
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip
from tetrapad_console import memory

console = chip.power_on(sys.argv[2])
console.screen.choose("en")
chip.wait(console, 1000)
resident, plain_import = set(sys.modules), __import__
depth = deepest = 0


def counting(name, *rest):
    global depth, deepest  # noqa: PLW0603
    if name in sys.modules or not name.startswith("tetrapad"):
        return plain_import(name, *rest)
    deepest = max(deepest, depth)
    depth += 1
    try:
        return plain_import(name, *rest)
    finally:
        depth -= 1


builtins.__import__ = counting
for module in sys.argv[3:]:
    memory.forget(set(sys.modules) - resident)
    deepest = 0
    counting(module)
    print(module, deepest)
