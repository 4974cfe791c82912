"""Frames on a wire that may lose, damage or double any byte.

A console has one frame to say, and repeats it until it has another. So there is no queue and no receipt: whatever is
lost comes again, and only the latest frame that was heard matters. Repeating, and hearing a repeat, allocate nothing.
"""

from binascii import crc32
from struct import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
MARK = 0xD4
SIZE = 30  # a UART holds 32 bytes while a flash write stalls the chip
DATA = 12
REPEAT_MS = 200
SILENCE_MS = 2000

# The kinds of frame.
HERE = 1  # a kiosk has a visitor
INVITE = 2
CALL = 3  # as PLAY, and also an invitation to a console that has left the game
PLAY = 4
ASK = 5
TEXT = 6
NO = 7

# Why a console says NO.
DECLINED = 0
LEFT = 1
ALONE = 2  # a computer has taken the other's seat
NO_FILE = 3
UNREADABLE = 4
ILLEGAL = 5
DIFFERENT = 6

# Why nothing is heard. Like the reasons, these are the keys of phrases.
WAITING = "link.waiting"
SILENT = "link.silent"
NOISE = "link.noise"
ECHO = "link.echo"
OTHER_VERSION = "link.version"


def phrase(reason: int) -> str:
    return "link.no.%d" % (reason if reason <= DIFFERENT else DECLINED)


class Wire:
    """`name` is three random bytes, by which it knows an echo. A `port` is a UART."""

    def __init__(self, name: bytes) -> None:
        self.name = name
        # The latest frame that was heard. While there is trouble, its kind is 0.
        self.kind = self.number = self.first = self.second = 0
        self.sender = self.data = b""
        self.trouble = WAITING
        self._saying = b""
        self._wait = self._quiet = self._filled = self._junk = 0
        self._instead = SILENT  # what has been heard since the last good frame
        self._chunk = bytearray(2 * SIZE)  # no more is read at once, so that a flood cannot hold up the keys
        self._coming = bytearray(SIZE)
        self._last = b""

    def say(self, kind: int, number: int = 0, first: int = 0, second: int = 0, data: bytes = b"") -> None:
        """`number` is the game's. With a kind of 0 it says nothing."""
        frame = pack("<BB3sBIHH12s", MARK, VERSION, self.name, kind, number, first, second, data)
        frame = frame + pack("<I", crc32(frame)) if kind else b""
        if frame != self._saying:
            self._saying, self._wait = frame, 0

    def refuse(self, number: int, reason: int) -> None:
        self.say(NO, number, reason, 0, self.sender)

    def refusal(self) -> str:
        """Why the other console says NO, if it is saying so to this one."""
        return phrase(self.first) if self.kind == NO and self.data[:3] == self.name else ""

    def speak(self, port: "Any") -> None:
        if self._saying and self._wait <= 0:
            self._wait = REPEAT_MS
            port.write(self._saying)

    def listen(self, port: "Any", ms: int) -> bool:
        """`ms` milliseconds have passed. Returns whether what is heard has changed."""
        self._wait = max(self._wait - ms, 0)
        self._quiet += min(ms, REPEAT_MS)  # while this console stalls, the other's silence proves nothing
        news = False
        count = min(port.any(), 2 * SIZE)
        if count:  # asking for more than there is would wait for it
            for index in range(port.readinto(self._chunk, count) or 0):
                byte = self._chunk[index]
                if self._filled or byte == MARK:
                    self._coming[self._filled] = byte
                    self._filled += 1
                    if self._filled == SIZE and self._take(self._coming):
                        news = True
                else:
                    self._junk += 1
        if self._quiet >= SILENCE_MS:
            trouble = NOISE if self._junk > 2 * SIZE and self._instead != ECHO else self._instead
            news = trouble != self.trouble
            self.kind = self._quiet = self._junk = 0
            self.trouble, self._instead, self._last = trouble, SILENT, b""
        return news

    def _take(self, frame: bytearray) -> bool:
        self._filled = 0
        news = frame != self._last
        if news:
            whole = bytes(frame)
            if whole[-4:] != pack("<I", crc32(whole[:-4])):
                start = whole.find(bytes((MARK,)), 1)  # a true frame may begin inside this false one
                self._filled = SIZE - start if start > 0 else 0
                frame[: self._filled] = whole[SIZE - self._filled :]
                self._junk += SIZE - self._filled
                return False
            if whole[2:5] == self.name:
                self._instead = ECHO
                return False
            self._last, self.trouble = whole, ""
            self.sender, self.kind, self.number, self.first, self.second, self.data = unpack("<3sBIHH12s", whole[2:-4])
            if whole[1] != VERSION:
                self.kind, self.trouble = 0, OTHER_VERSION
            self._wait = 0  # answer at once, in case the other has only just begun to listen
        self._quiet = self._junk = 0
        self._instead = SILENT
        return news
