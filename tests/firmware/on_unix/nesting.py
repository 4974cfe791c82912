"""How deep imports nest while each route, or mode's module, is loaded from nothing: `nesting.py BUILD SAVES NAMES`."""

import builtins
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip

console = chip.power_on(sys.argv[2])
plain_import = __import__
depth = deepest = 0


def counting(name, *rest):
    global depth, deepest  # noqa: PLW0603
    loaded, level = len(sys.modules), depth
    depth += 1
    try:
        return plain_import(name, *rest)
    finally:
        depth -= 1
        if len(sys.modules) > loaded:
            deepest = max(deepest, level)


builtins.__import__ = counting
for word in sys.argv[3:]:
    from tetrapad_console.routes import find

    module, _, _, needs = find("play" if "." in word else word)
    needs.append("tetrapad_console.screens." + (word if "." in word else module))
    console.navigator.drop_everything()
    deepest = 0
    for name in needs:
        counting(name)
    print(word, deepest)
