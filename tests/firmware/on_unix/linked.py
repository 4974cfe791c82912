"""As `peak.py`, for a linked game: `linked.py BUILD SAVES GAME LEVELS`, and then `linked.py BUILD SAVES FRAME`.

The second prints the most that was live, and what steering allocated while the other console repeated that frame.
"""

import gc
import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip


class Friend:
    """A UART, whose far end answers each frame with the one that it has been given, if any."""

    count, frame = 0, b""

    def __init__(self, *args, **keywords):
        pass

    deinit = __init__

    def any(self):
        return self.count

    def readinto(self, buffer, count):
        for index in range(count):
            buffer[index] = self.frame[index]
        self.count = 0
        return count

    def write(self, data):
        self.count = len(self.frame)


def steer():
    gc.collect()
    before = gc.mem_alloc()
    for key in ("left", "up", "b", "right", "down", "b", "b", "b"):
        chip.press(console, key)
        chip.wait(console, 600)
    return screen.talk.trouble or gc.mem_alloc() - before


gc.collect()
first, most, steered = gc.mem_alloc(), 0, None
console = chip.power_on(sys.argv[2])
console.hardware.board.LINK, chip.Machine.UART = (0, 0, 1), Friend
if sys.argv[4:]:
    from tetrapad import games
    from tetrapad_console.session import pack

    console.saves.change("language", "zh_tw")
    console.use_own_settings()
    tags = {"Levels": sys.argv[4], "Players": str(len(sys.argv[4].split())), "Link": "1", "Unranked": "link"}
    console.navigator.may_restart = console.navigator.must_restart = True
    console.navigator.start("linked", pack(games.deal(sys.argv[3], 1, tags)))
    chip.wait(console, 60)
    sys.exit("it did not restart")
screen = console.screen
console.hardware.panel.send = lambda strip, count: None  # as with a Pico's DMA, which needs no views of the buffer
while not screen.game.over and not screen.talk.fault:
    if screen.mode is screen.waiting:
        screen.talk.move = next(screen.game.legal())
        chip.wait(console, 30)
    elif steered is None and screen.game.moves and screen.mode.__class__.__name__ == "PlacePiece":
        Friend.frame = bytes.fromhex(sys.argv[3])  # which says that it has no move yet
        steered = [steer(), steer(), steer()][-1]  # a message is looked up when it is first met
    else:
        chip.press(console, "a")
    while console.busy:
        chip.wait(console, 30)
        gc.collect()
        most = max(most, gc.mem_alloc())
print(most - first, steered)
