"""A console at the end of a cable, in step with its caller: `far_end.py BUILD SAVES`.

Each line that comes in is a key or "-", and the bytes that have arrived. The answer is the route and the bytes sent.
"""

import sys

sys.path[:0] = [sys.argv[1], "tests"]
import pretend_chip as chip


class Uart:
    heard = sent = b""

    def __init__(self, *args, **keywords):
        Uart.heard = b""

    def any(self):
        return len(Uart.heard)

    def readinto(self, buffer, count):
        buffer[:count], Uart.heard = Uart.heard[:count], Uart.heard[count:]
        return count

    def write(self, data):
        Uart.sent += data

    flush = deinit = __init__


console = chip.power_on(sys.argv[2])
console.hardware.board.LINK, chip.Machine.UART = (0, 0, 1), Uart
console.screen.choose("zh_tw")
console.navigator.home()
while line := sys.stdin.readline().split():
    Uart.heard, Uart.sent = Uart.heard + bytes.fromhex("".join(line[1:])), b""
    chip.wait(console, 10, 10) if line[0] == "-" else chip.press(console, line[0])
    print(console.screen.route, Uart.sent.hex() or "")
