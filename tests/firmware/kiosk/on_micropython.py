"""Presses keys on a built console: BUILD SAVES KEY... At each `?` it prints the screen's route."""

import sys

build, saves = sys.argv[1:3]
sys.path[:0] = [build, "tests"]

import pretend_chip  # noqa: E402

console = pretend_chip.power_on(saves)
for word in sys.argv[3:]:
    if word == "?":
        print(console.screen.route)
    elif word.startswith("wait:"):
        pretend_chip.wait(console, int(word[5:]))
        while console.navigator.changed:
            console.tick()
    else:
        pretend_chip.press(console, word.split(":")[-1], 510 if word.startswith("hold:") else 30)
        while console.busy:
            pretend_chip.wait(console, 30)
